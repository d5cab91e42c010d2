# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Printers and scanners
about:
  - I can't print
  - the printer isn't working
  - my printouts look wrong
  - I can't scan a document
questions:
  nothing_prints: Does nothing come out of the printer at all?
  dark:
    text: Are the printer's lights and screen all dark?
    help: Press a button on it first, in case it is asleep.
    cost: 2
  warning:
    text: Does the printer itself show a warning or a flashing light?
    help: Look at the printer's own screen, not the computer's.
    cost: 2
  jam: Does the printer report a paper jam?
  paper: Does the printer ask you to load paper?
  toner: Does the printer say that its ink or toner is low?
  offline:
    text: Does the computer list the printer as offline?
    help: Open Settings and look under Printers & scanners.
  queued:
    text: Are documents waiting in the print queue?
    help: Open Settings > Printers & scanners, choose the printer and open its queue.
    cost: 2
  missing: Is the printer missing from the list when you choose Print?
  badge: Does this printer need a badge or PIN to release printouts?
  one_file:
    text: Is the trouble with just one document?
    help: Try printing a page of something else.
    cost: 2
  looks_wrong: Do pages come out looking wrong?
  faded: Are the pages faded, streaked or smudged?
  symbols: Are the pages full of random symbols?
  layout: Is the page cut off, the wrong size, or printed on the wrong sides?
  scanning: Is the trouble with scanning?
possibilities:
  Nothing prints:
    yes: nothing_prints
    maybe: badge
    members:
      The printer has no power:
        yes: dark
        probably: offline queued
        symptoms: [the printer is dead, the printer won't turn on]
        steps:
          - Check that the power cable is pushed in at the printer and at the wall.
          - Press the power button, and look for a second switch at the back or side.
      Paper is jammed:
        prior: 3
        yes: warning jam
        probably: queued
        symptoms: [paper is stuck inside the printer, it crumples the pages]
        steps:
          - Open the door that the printer's screen points to. Keep clear of parts marked as hot.
          - Pull the sheet out slowly with both hands, and remove any scraps.
          - Close every door firmly.
      The tray is empty or holds the wrong paper:
        prior: 2
        yes: warning paper
        probably: queued
        symptoms: [it says load paper in tray 1, the printer says out of paper but there is paper]
        steps:
          - Fill the tray to below its line and slide the guides up to the paper.
          - Check that the size in the print dialog, A4 or Letter, matches the paper.
      The computer has lost touch with the printer:
        prior: 3
        yes: offline
        probably: queued
        symptoms: [the printer shows as offline, printer not responding]
        steps:
          - Join the same network as the printer. Guest Wi-Fi and the VPN often can't reach it.
          - Turn the printer off for 30 seconds, then on, and print again.
      A stuck job blocks the queue:
        prior: 3
        yes: queued
        symptoms: [my documents are stuck in the print queue, it says printing but nothing happens]
        steps:
          - Open Settings > Printers & scanners, choose the printer and open its queue.
          - Cancel your own jobs, oldest first. If one won't go, restart the computer.
          - Print one page as a test.
      The printer hasn't been added:
        prior: 2
        yes: missing
        symptoms: [I can't find the printer in the list, how do I add the office printer to my new laptop]
        steps:
          - Join the office network, then open Settings > Printers & scanners and choose Add.
          - Pick the name that is on the printer's label.
      The job went to another printer:
        prior: 2
        no: badge
        symptoms: [it saves a PDF when I print, it says it printed but nothing came out]
        steps:
          - Choose Print again and check the printer's name at the top of the dialog.
          - Pick the right one. If the document was confidential, collect it from the other printer.
      The job is waiting to be released:
        yes: badge
        symptoms: [my job isn't there when I tap my badge, secure print shows no documents]
        steps:
          - Send the document to the shared secure queue, not to a single printer.
          - Tap your badge or enter your PIN at the printer and choose Release. A new badge asks you to sign in once.
      The document itself won't print:
        yes: one_file
        maybe: queued
        symptoms: [this one PDF won't print, one file prints blank pages]
        steps:
          - Download the file and open it in its own app, not in the browser's preview.
          - Save it as a new PDF and print that, or choose Print as image under Advanced.
  Bad printouts:
    yes: looks_wrong
    maybe: badge
    members:
      The ink or toner is running out:
        prior: 2
        yes: toner warning
        probably: faded
        maybe: nothing_prints
        cost: 2
        symptoms: [the print is very faint, it says replace toner, a colour is missing]
        steps:
          - Replace the cartridge that the printer names, following the pictures inside its door.
          - For a shared printer, tell whoever keeps the supplies and use another one meanwhile.
      The print head or drum needs cleaning:
        yes: faded
        cost: 2
        symptoms: [lines and streaks down every page, smudges on printouts]
        steps:
          - Run the cleaning cycle from the printer's Maintenance menu. Don't touch the drum.
          - Print a test page on fresh, dry paper.
      The printer has the wrong driver:
        yes: symbols
        cost: 2
        symptoms: [it prints gibberish, pages of strange characters, driver is unavailable]
        steps:
          - Cancel the job, then remove the printer under Settings > Printers & scanners.
          - Add it again, so that the right driver is fetched. Don't use driver download sites.
      The page settings are wrong:
        prior: 2
        yes: layout
        maybe: one_file
        symptoms: [the edges are cut off when I print, it won't print double sided, it prints too small]
        steps:
          - In the print dialog, set the paper size, the orientation and one or two sides.
          - Choose Fit to page and check the preview before printing.
  The scan is too large or went astray:
    yes: scanning
    maybe: badge
    symptoms: [scan to email never arrives, the scanner doesn't send my document]
    steps:
      - Look in your junk folder, and check your address on the scanner.
      - Scan again at 200 dpi and in batches of 20 pages, since mail refuses large files.
