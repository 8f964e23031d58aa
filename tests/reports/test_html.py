"""The page, in a real Chromium."""

import tomllib

import pytest

import failsdiff
from failsdiff import reports
from failsdiff.reports import View
from tests.reports.hostile import TEXTS, many_causes, result_with
from tests.runs import BOOM, PASS, SAMPLES, SKIP, compare_files, compare_tests, jobs


@pytest.fixture(scope="module")
def samples():
    return failsdiff.compare(SAMPLES / "base", SAMPLES / "head")


@pytest.fixture
def show(open_page):
    return lambda result, **options: open_page(reports.render("html", result, View(verbose=True)), **options)


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def off_by(size):
    return (
        "AssertionError: Tensor-likes are not close!\n\nMismatched elements: 1 / 4 (25.0%)\n"
        f"Greatest absolute difference: {size} at index (0,) (up to 1e-05 allowed)"
    )


def test_jobs_are_grouped_by_what_explains_the_first_cause(show, samples):
    page = show(samples)
    assert texts(page, ".band") == ["nightly", "other"]
    assert "".join(texts(page, ".row:first-child .cell")) == "222······"
    page.get_by_label("Group jobs").select_option("os")
    assert texts(page, ".band") == ["linux", "macos", "windows"]
    assert "".join(texts(page, ".row:first-child .cell")) == "·2···2·2·"


def test_a_job_that_did_not_run_a_test_does_not_look_like_one_that_passed(show):
    base = jobs(a={"t": PASS}, b={"t": PASS}, c={"t": SKIP}, d={"t": PASS})
    page = show(compare_files(base, jobs(a={"t": BOOM}, b={"t": PASS}, c={"t": SKIP})))
    assert texts(page, ".cell") == ["1", "·", "\N{EN DASH}", "?"] and texts(page, ".job")[3] == "⚠ d"


def test_a_row_says_where_its_cause_strikes_over_all_its_tests(show):
    fine = {"t": PASS, "u": PASS}
    head = jobs(linux_py311=fine, linux_py312=fine, windows_py311=fine | {"t": BOOM}, windows_py312=fine | {"u": BOOM})
    assert texts(show(compare_files(dict.fromkeys(head, fine), head)), ".cause .dim") == ["blocks · 2 tests · windows"]


def test_incomplete_evidence_is_not_green(show):
    page = show(compare_files(jobs(a={"t": PASS}, b={"t": PASS}), jobs(a={"t": PASS})))
    assert texts(page, "h1") == ["⚠ Incomplete 1 problem with the evidence"] and not texts(page, ".good")
    assert tomllib.loads(*texts(page, ".waiver"))["waiver"][0]["jobs"] == ["b"]


def test_search_and_filters(show, samples):
    page = show(samples)
    for words, badges in [("RESIZE[4]", ["new fail"]), ("float64 int4", ["changed"]), ("no such words", [])]:
        page.get_by_label("Search").fill(words)
        assert texts(page, ".badge") == badges
    page.get_by_label("Search").clear()
    page.get_by_label("Only what blocks").check()
    assert texts(page, ".badge") == ["new fail", "worse"]
    page.get_by_label("Job", exact=True).select_option(label="py311-macos-latest")
    assert texts(page, ".badge") == ["worse"]
    page.get_by_role("checkbox", name="worse").uncheck()
    assert texts(page, "#shown") == ["Nothing matches"]


def test_the_keyboard_reaches_a_test_and_its_waiver(show, samples):
    page = show(samples)
    page.keyboard.press("/")
    page.keyboard.type("test_r")
    for _ in range(20):
        if not page.locator(".cause:focus").count():
            page.keyboard.press("Tab")
    for key in ("ArrowDown", "ArrowUp", "Enter", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    assert texts(page, ".test:focus[aria-pressed=true]") == ["tests.test_kernels::test_resize[4]"]
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    cause = next(finding.cause.id for finding in samples.findings if "resize" in finding.test)
    assert tomllib.loads(*texts(page, ".waiver:visible"))["waiver"][0]["cause"] == cause


def test_the_difference_is_marked(show):
    base, head = "ValueError: cannot cast float32 to int8 here", "ValueError: cannot cast float16 to int8 here or there"
    page = show(compare_tests({"t": base}, {"t": head}))
    assert texts(page, ".side > pre") == [base, head]
    assert (texts(page, "del"), texts(page, "ins")) == (["float32"], ["float16", "or there"])


def test_error_sizes_stand_on_a_log_scale(show):
    page = show(compare_tests({"t": off_by("0.001")}, {"t": off_by("10.0")}))
    allowed, base, head = (page.locator(f".track .{name}").bounding_box() for name in ("allowed", "base", "head"))
    limit, before, after = allowed["x"] + allowed["width"], *(box["x"] + box["width"] / 2 for box in (base, head))
    assert (after - before) / (before - limit) == pytest.approx(2, abs=0.02)
    assert texts(page, ".values > span") == ["base 0.001", "head 10", "atol 1e-05"]


@pytest.mark.parametrize("size", ["nan", "inf"])
def test_an_endless_error_stands_at_the_end_of_the_scale(show, size):
    page = show(compare_tests({"t": off_by("0.001")}, {"t": off_by(size)}))
    assert page.locator(".track .head").evaluate("point => point.style.left") == "100%"


def test_light_and_dark(show, samples):
    style = "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"
    light, dark = (int(show(samples, color_scheme=scheme).evaluate(style)) for scheme in ("light", "dark"))
    assert light > 200 and dark < 50


def test_a_narrow_window_scrolls_the_grid_alone(show, samples):
    page = show(samples, viewport={"width": 360, "height": 700})
    page.locator(".cause").nth(1).click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".detail").bounding_box()["width"] < 360


def test_the_causes_are_listed_without_javascript(show, samples):
    page = show(samples, java_script_enabled=False)
    assert "align_corners" in page.locator("li").first.inner_text()


def test_a_long_report_is_drawn_a_page_at_a_time_but_searched_whole(show):
    page = show(many_causes(1000))
    assert page.locator(".row").count() == 100
    page.get_by_role("button", name="Show more").click()
    assert page.locator(".row").count() == 200
    page.get_by_label("Search").fill("test_999")
    assert texts(page, ".cause code") == ["KeyError: key 999"]


def test_untrusted_text_stays_text(show):
    page = show(result_with(" ".join(TEXTS)))
    page.locator(".cause").first.click()
    assert "<img src=x onerror=alert(1)>" in page.locator(".test").inner_text()
    assert page.locator("img, a").count() == 0 and page.locator("script").count() == 2


def test_the_policy_lets_no_markup_be_made_from_text(browser, samples):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(reports.render("html", samples, View()))
        with pytest.raises(Exception, match="TrustedHTML"):
            page.evaluate("document.body.innerHTML = '<b>'")
