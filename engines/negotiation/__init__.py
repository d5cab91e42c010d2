"""Labels sentiment by negotiation, after Sun et al. 2023 (arXiv 2311.01876).

Start at `protocol`, which is the method and ends in a `verdict`, and at `engine`, which seats the
negotiators and runs it. The embedded classifiers take part through `panel`, and speak in fixed
`sentences`. A language model does through `model_negotiator`, with `prompts` that show
`demonstrations` and their `rationales`.
"""
