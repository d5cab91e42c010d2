import numpy as np
import pytest

from askwise.engines.evaluation import label_scores

TRUTH = np.array([0, 0, 0, 1, 2, 2])
GIVEN = np.array([0, 0, 1, 1, 2, 0])


def test_macro_f1_of_a_case_worked_out_on_paper():
    matrix = label_scores.confusion(TRUTH, GIVEN, 3)
    assert matrix.tolist() == [[2, 1, 0], [0, 1, 0], [1, 0, 1]]
    assert label_scores.macro_f1(matrix) == pytest.approx(2 / 3)


def test_a_label_that_never_occurs_does_not_count():
    assert label_scores.macro_f1(label_scores.confusion(TRUTH[:3], TRUTH[:3], 3)) == 1


def test_the_interval_holds_the_score_and_narrows_with_more_data():
    few = label_scores.interval(
        label_scores.resampled_f1(np.tile(TRUTH, 10), np.tile(GIVEN, 10), 3)
    )
    many = label_scores.interval(
        label_scores.resampled_f1(np.tile(TRUTH, 100), np.tile(GIVEN, 100), 3)
    )
    assert few[0] < many[0] < 2 / 3 < many[1] < few[1]


def test_calibration_error_is_the_weighted_gap_in_each_band():
    right = np.array([True, False, True, False])
    confidence = np.array([0.5, 0.5, 1.0, 1.0])
    assert label_scores.calibration_error(right, confidence) == pytest.approx(0.25)
