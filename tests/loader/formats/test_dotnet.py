import pytest

from failsdiff.loader.formats import dotnet
from tests.loader.reading import report


@pytest.mark.parametrize(
    ("full", "expected"),
    [
        ("Lab.Oven.Heats", ("Lab.Oven", "Heats")),
        ("Lab.Oven+Door.Opens", ("Lab.Oven+Door", "Opens")),
        ("Lab.Oven.Heats(1.5d)", ("Lab.Oven", "Heats(1.5d)")),
        ('Lab.Oven("a.b").Heats(").x")', ('Lab.Oven("a.b")', 'Heats(").x")')),
        ("Lab.Oven.Heats(')',0.5)", ("Lab.Oven", "Heats(')',0.5)")),
        ("Lab.Oven.Holds<System.Int32>(1)", ("Lab.Oven", "Holds<System.Int32>(1)")),
        ("Heats", ("", "Heats")),
    ],
)
def test_split_name(full, expected):
    assert dotnet.split_name(full) == expected


@pytest.mark.parametrize(
    "text",
    [
        """<TestRun><Results><UnitTestResult testId="1" testName="Lab.Oven.Heats(1.5)" outcome="Passed"/></Results>
        <UnitTest id="1"><TestMethod className="Lab.Oven" name="Heats" adapterTypeName="executor://xunit"/></UnitTest>
        </TestRun>""",
        """<TestRun><Results><UnitTestResult testId="1" testName="Heats(1.5)" outcome="Passed"/></Results>
        <UnitTest id="1"><TestMethod className="Lab.Oven, Lab, Version=1.0.0.0" name="Heats"/></UnitTest></TestRun>""",
        '<test-run><test-case name="Heats(1.5)" fullname="Lab.Oven.Heats(1.5)" classname="Lab.Base"/></test-run>',
        '<test-results><test-case name="Lab.Oven.Heats(1.5)" result="Success"/></test-results>',
        '<assemblies><test name="Lab.Oven.Heats(1.5)" type="Lab.Oven" method="Heats" result="Pass"/></assemblies>',
        '<assemblies><test name="It gets hot(1.5)" type="Lab.Oven" method="Heats" result="Pass"/></assemblies>',
        '<testsuite><testcase classname="Lab.Oven" name="Heats(1.5)"/></testsuite>',
    ],
)
def test_every_format_gives_one_id(text):
    assert report(text).results.tests == ("Lab.Oven::Heats(1.5)",)


@pytest.mark.parametrize(
    ("message", "kind"), [("System.IO.IOException : full", "System.IO.IOException"), ("Expected : 3", "")]
)
def test_the_exception_type_is_taken_from_the_message(message, kind):
    assert dotnet.failure(message).kind == kind
