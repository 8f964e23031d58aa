import random
import time

import pytest

from failsdiff import reports
from failsdiff.loader import load_runs
from failsdiff.loader.secrets import LONGEST_REASON, redact, redact_environment, redact_failures, redact_ids
from failsdiff.loader.secrets.names import FORMS, NAMES, STEMS, look_for
from failsdiff.loader.secrets.shapes import FILL, HINTS, SHAPES
from failsdiff.model.failure import Failure
from failsdiff.model.run import Environment, Gap, ProblemKind, Report, Results, Run, Status
from tests.runs import BOOM, PASS, compare_files, compare_tests, verdicts

ODD = "hunter" + "22x"
# Each § is a secret even if it is a plain word.
NAMED = [
    "Server=db;User Id=sa;Pwd=§;Initial Catalog=app",
    "host=db user=app password=§ dbname=app",
    "jdbc:postgresql://db/app?user=app&password=§&ssl=true",
    "redis://:§@cache:6379/0",
    "environ({'PWD': '/home/ci', 'PGPASSWORD': '§', 'CI': 'true'})",
    "HOME=/root\nDB_PASS=§\nCI=true",
    "b'HOME=/root\\nAPI_KEY=§\\nCI=true'",
    "user = 'ci', password = '§'",
    "client_secret   = b'§'",
    "Config(host='db', password='§', port=5432)",
    "Login(user=ci, password=§, port=5432)",
    "&{User:ci Password:§}",
    "{ user: 'ci', apiKey: '§' }",
    '{"user":"ci","access_token":"§"}',
    """'{\\\\"password\\\\": \\\\"§\\\\", \\\\"a\\\\": 1}'""",
    "{'user': 'c...ssword': '§'}",
    """{"password": "§""",
    "db:\n  password: §\n  port: 1",
    'secret_key = "§"',
    "password: str = '§'",
    "os.environ['API_TOKEN'] = '§'",
    "login --password § --user ci",
    "login --password=§ --user ci",
    "['login', '--api-key', '§', '-v']",
    "['curl', '-u', 'ci:§', 'localhost']",
    "java -Ddb.password=§ -jar app.jar",
    " +  where '§' = Config().password",
    "m::test_login[password=§]",
]
# Each § is a secret only because it is no word.
NAMED_LESS_SURELY = [
    "token = '§'",
    "Cookie: theme=dark; sid=§",
    "Set-Cookie: sid=§; Path=/accounts; Expires=Wed, 21 Oct 2026 07:28:00 GMT; HttpOnly",
    "{'Cookie': 'a=§; b=§'}",
    "cookies={'sid': '§'}",
    "[(b'authorization', b'Basic §')]",
    "curl -H 'X-Api-Key: §' localhost",
    "Authorization: Token §",
    "auth=('ci', '§')",
    'Login { password: Some("§") }',
    "password = §",
    "STRIPE_KEY=§",
    "E     password: '§' != '§'",
    ">   assert db['password'] == expected\nE   AssertionError: assert '§' == 'none'\nE     - none\nE     + §",
]
LOOK_ALIKES = [
    "KeyError: 'password'",
    "cookies=<RequestsCookieJar[]>",
    ">   assert parse(token).kind == expected\nE   AssertionError: assert 'float64' == 'float32'",
    "assert max_tokens == 4096",
    "max_tokens=4096, key='name', sort_key='created_at2', primary_key=True",
    "pad_token='<pad>', eos_token='</s>', token='hello'",
    "SyntaxError: Unexpected token: }",
    "invalid password: too short",
    "{'password': ['This field is required.']}",
    "{'password': 'must not be empty'}",
    "    token = get_token()",
    "    password = os.environ['DB_PASSWORD']",
    ">   connect(user=user, password=password)",
    "    connect(password=settings.db, api_key=found)",
    "def login(user: str, password: str, token: Token | None = None):",
    "    input('password: ')",
    """    dsn = "password=" + quote(word) + ";" """,
    """    dsn = f"password={password} user={user}" """,
    "password=None, secret='', api_key='***'",
    "['username', 'password', 'email']",
    "--- PASS: TestLogin2 (0.00s)",
    "PWD=/home/runner/work/App2/App2",
    "password_file='/run/secrets/db', token_url='https://example.com/v2'",
    "usage: login [--password PASSWORD] --token TOKEN",
    "error: --password is required",
    "key='reports/2024/q1.csv'",
    "http://host:8080/a@b",
    "ssh://git@host/x",
    "hf_hub_download()",
    "task-" + FILL,
    "docker run -u 1000:1000 -p 80:80 app",
]


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.name)
def test_each_shape_is_redacted(shape):
    clean = redact(shape.example)
    assert "[redacted]" in clean and FILL[:6] not in clean
    assert redact(clean) == clean


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_each_form_is_redacted(form):
    assert redact(form.example.replace("SECRET", ODD)) == form.example.replace("SECRET", "[redacted]")


@pytest.mark.parametrize("name", NAMES, ids=lambda name: name.name)
def test_each_name_asks_for_its_look(name):
    assert look_for(name.example) is name.look


@pytest.mark.parametrize("text", NAMED)
@pytest.mark.parametrize("value", ["swordfish", ODD, "p4$$w0rd!#x", FILL * 20])
def test_a_named_value_is_redacted(text, value):
    clean = text.replace("§", "[redacted]")
    assert redact(text.replace("§", value)) == clean == redact(clean)


@pytest.mark.parametrize("text", NAMED_LESS_SURELY)
@pytest.mark.parametrize("value", [ODD, FILL])
def test_an_odd_value_is_redacted(text, value):
    clean = text.replace("§", "[redacted]")
    assert redact(text.replace("§", value)) == clean == redact(clean)


@pytest.mark.parametrize("text", LOOK_ALIKES)
def test_look_alikes_stay(text):
    assert redact(text) == text


def test_a_key_that_is_cut_short_is_redacted():
    assert FILL not in redact(f"ValueError: '-----BEGIN PRIVATE KEY-----\\n{FILL}\\n{FILL}...' is bad")


def failure_after_redaction(message, body):
    results = Results.of({"t": Status.FAILED}, {"t": (Failure(message, body),)})
    return redact_failures(Report("junit", results)).results.failures["t"][0]


def test_a_value_goes_wherever_its_failure_repeats_it():
    failure = failure_after_redaction(f"assert '{FILL[:12]}...{FILL[-13:]}' == 'x'\n+ {FILL}", f"token = '{FILL}'")
    assert failure.message == "assert '[redacted]...[redacted]' == 'x'\n+ [redacted]"


def test_a_password_goes_from_both_sides_of_a_difference():
    assert redact("password: 'first' != 'second'") == "password: '[redacted]' != '[redacted]'"


def test_a_password_that_is_a_word_goes_only_where_it_is_named():
    assert failure_after_redaction("postgres is down", "password = 'postgres'").message == "postgres is down"


def test_redacting_twice_changes_nothing():
    rng = random.Random(1)
    texts = [*NAMED, *NAMED_LESS_SURELY, *LOOK_ALIKES, *(shape.example for shape in SHAPES)]
    for _ in range(2000):
        pieces = [text.replace("§", ODD)[rng.randrange(8) : rng.randrange(10, 80)] for text in rng.sample(texts, 4)]
        clean = redact(rng.choice(["", " ", "\n"]).join(pieces))
        assert redact(clean) == clean


@pytest.mark.parametrize(
    "piece",
    [
        "key=",
        "password=",
        "token='",
        'key=\\"',
        "key=['",
        "cookie: a=",
        "cookie=a=;",
        "://a:",
        "curl ",
        "hook/",
        "...",
        "a",
    ],
)
def test_time_is_linear(piece):
    def seconds(count):
        start = time.process_time()
        redact(f"password='{ODD}' ... where {piece * count}")
        return time.process_time() - start

    assert seconds(8000) < 24 * seconds(1000) + 0.05


def twin(password):
    return f"m::test_connect[postgres://app:{password}@db]"


def clean_ids(results):
    (run,) = redact_ids([Run("run", (Report("junit", results),))])
    return run.reports[0].results


def test_twins_in_different_shards_stay_apart():
    def shards(first, second):
        return {"shard-1.xml": {twin("one"): first, "m::a": PASS}, "shard-2.xml": {twin("two"): second, "m::b": PASS}}

    assert compare_files(shards(BOOM, PASS), shards(PASS, BOOM)).gate.exit_code == 1


def test_twins_stay_apart_where_each_log_names_one():
    def log(password):
        failed = f"FAILED m.py::test_connect[postgres://app:{password}@db] - KeyError: 1"
        return {"test.log": f".F [100%]\n=== short test summary info ===\n{failed}\n1 failed, 1 passed in 0.10s\n"}

    assert [compare_files(log("one"), log(password)).gate.exit_code for password in ("one", "two")] == [0, 1]


def test_twins_stay_apart_and_keep_what_is_theirs():
    statuses = {twin("one"): Status.FAILED, twin("two"): Status.SKIPPED}
    results = clean_ids(Results.of(statuses, {twin("one"): (Failure("no"),)}, {twin("two"): "slow"}))
    first, second = (f"{twin('[redacted]')} ({number} of 2)" for number in (1, 2))
    assert results == Results.of(
        {first: Status.FAILED, second: Status.SKIPPED}, {first: (Failure("no"),)}, {second: "slow"}
    )
    assert clean_ids(results) == results


def test_a_fixed_test_does_not_hide_that_its_twin_broke():
    result = compare_tests({twin("one"): BOOM, twin("two"): PASS}, {twin("one"): PASS, twin("two"): BOOM})
    assert sorted(verdict for _, verdict in verdicts(result)) == ["fixed", "newly_failing"]


def test_an_added_twin_does_not_take_the_place_of_one_that_failed():
    base = {twin("b"): BOOM, twin("c"): PASS}
    result = compare_tests(base, {twin("a"): BOOM, twin("b"): PASS, twin("c"): PASS})
    assert "still_failing" not in {verdict for _, verdict in verdicts(result)}


def test_a_twin_takes_no_other_tests_id():
    tests = [twin("one"), twin("two"), twin("[redacted]") + " (1 of 2)"]
    assert len(clean_ids(Results.of(dict.fromkeys(tests, Status.PASSED), {}))) == 3


def test_every_text_of_a_report_is_cleaned():
    text = f"password={ODD}"
    reasons = {"a": text, "b": f"{text}2", "c": " \n", "d": f"needs\n  {text} " * 100}
    results = Results.of(dict.fromkeys(reasons, Status.SKIPPED), {}, reasons)
    gaps = (Gap(ProblemKind.CUT_OFF, text),)
    report = redact_failures(Report("junit", results, gaps=gaps, unreached=(text,), reached=(text,), suites=(text,)))
    assert ODD not in repr(report) and redact_failures(report) == report
    a, b, c, d = map(report.results.reason, "abcd")
    assert a == b == "password=[redacted]" and c == "" and len(report.results.reasons) == 2
    assert d.startswith("needs password=[redacted] needs") and d.endswith("...") and len(d) <= LONGEST_REASON


def test_an_environment_is_cleaned():
    environment = redact_environment(Environment(packages={"a": f"git+https://{FILL}@host/a", "secret": "1.0"}))
    assert environment.packages == {"a": "git+https://[redacted]@host/a", "secret": "1.0"}


@pytest.mark.parametrize("format", reports.FORMATS)
def test_no_format_shows_a_secret(format):
    test = f"m::test_login[ghp_{FILL}]"
    result = compare_tests({test: PASS}, {test: f"OSError: cannot reach https://ci:{FILL}@host"})
    text = reports.render(format, result, reports.View(verbose=True))
    assert "redacted" in text and FILL[:10] not in text


def test_a_password_longer_than_a_row_leaves_a_package_list(tmp_path):
    (tmp_path / "freeze.txt").write_text(f"a==1.0\nb @ https://aws:{FILL * 40}@host/b.zip\n")
    (run,) = load_runs([str(tmp_path)])
    assert run.environments[0].packages == {"a": "1.0", "b": "https://aws:[redacted]@host/b.zip"}


def test_no_clue_has_a_digit_since_digits_are_dropped_before_the_search():
    assert [clue for clue in (*HINTS, *STEMS) if any(map(str.isdigit, clue))] == []
