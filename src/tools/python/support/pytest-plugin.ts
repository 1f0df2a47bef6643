/** pytest's JUnit report has no exact test ids, and calls an expected failure that passes a pass. */
export const PYTEST_PLUGIN = `
import os, pytest
import vetgate_results as results

results.measure_coverage()
pending = {}
state = {"interrupted": False, "files": None}
SEVERITY = ["skipped", "passed", "failed"]


def pytest_addoption(parser):
    parser.addoption("--vetgate-report")


def pytest_configure(config):
    path = config.getoption("vetgate_report")
    results.read_selection(path)
    if "only" in results.selection:
        state["files"] = {file_of(test) for test in results.selection["only"]}
    state["except"] = set(results.selection.get("except", []))


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    if not hasattr(session.config, "workerinput"):  # xdist's workers report to their controller
        results.start(session.config.getoption("vetgate_report"))


def file_of(test):
    return test["name"].split("::")[0] if test.get("name") else test["path"]


def is_left_out(path):
    return path in state["except"] or (state["files"] is not None and path not in state["files"])


def ignore(path):
    is_package = os.path.basename(str(path)) == "__init__.py"
    if results.selection and not is_package and os.path.isfile(str(path)) and is_left_out(results.relative(path)):
        return True


if int(pytest.__version__.split(".")[0]) >= 7:
    def pytest_ignore_collect(collection_path):
        return ignore(collection_path)
else:
    def pytest_ignore_collect(path):
        return ignore(path)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    names = {test.get("name") or test["path"] for test in results.selection.get("only", [])}

    def is_selected(test):
        path = test.split("::")[0]
        return not is_left_out(path) and (state["files"] is None or test in names or path in names)

    if results.selection:
        items[:] = [item for item in items if is_selected(item.nodeid)]


def describe(report, status):
    path = report.nodeid.split("::")[0]
    source, line = (getattr(report, "location", None) or (path, None))[:2]
    source, line = results.relative(source), None if line is None else line + 1
    test = {"name": report.nodeid or ".", "path": path or None, "status": status}
    if source == path:
        test["line"] = line
    elif line and not source.startswith("..") and "site-packages" not in source:
        test["source"] = {"path": source, "line": line}
    if status == "failed":
        trace = report.longreprtext
        raised = [text[4:] for text in trace.splitlines() if text.startswith("E   ")]
        crash = getattr(getattr(report.longrepr, "reprcrash", None), "message", None)
        test.update(message=(crash or (raised[-1] if raised else trace))[:2000], trace=trace[:100000])
    return test


def pytest_collectreport(report):
    path = report.nodeid.split("::")[0]
    if not report.passed and not (path.endswith(".py") and is_left_out(path)):
        results.write("test", **describe(report, report.outcome))


def pytest_runtest_logreport(report):
    """A test has a report for each phase and each subtest, and one result."""
    status = "skipped" if hasattr(report, "wasxfail") and not report.failed else report.outcome
    before = pending.get(report.nodeid)
    counts = status in SEVERITY and (report.when == "call" or status != "passed")
    if counts and (not before or SEVERITY.index(status) > SEVERITY.index(before["status"])):
        pending[report.nodeid] = describe(report, status)
    if report.when == "teardown" and report.nodeid in pending:
        results.write("test", **pending.pop(report.nodeid))


def pytest_keyboard_interrupt():
    """pytest.exit() comes here too, whatever status it asks for."""
    state["interrupted"] = True


def pytest_sessionfinish(session):
    for test in pending.values():
        results.write("test", **test)
    if not (state["interrupted"] or session.shouldstop or session.shouldfail):
        results.finish()
`
