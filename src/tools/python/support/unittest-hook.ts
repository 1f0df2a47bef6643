/** Reports from unittest's text runner, which Django's uses too. Its console output names no test that passed. */
export const UNITTEST_HOOK = String.raw`
import inspect, os, re, sys, traceback, unittest
import vetgate_results as results

# Taken out, so that tests which the tests themselves start are not reported.
report = os.environ.pop("VETGATE_UNITTEST")
results.read_selection(report)
results.measure_coverage()
plain_run = unittest.TextTestRunner.run
STATUSES = {
    "addSuccess": "passed", "addSkip": "skipped", "addExpectedFailure": "skipped",
    "addFailure": "failed", "addError": "failed", "addUnexpectedSuccess": "failed",
}
SEVERITY = ["skipped", "passed", "failed"]


def name_of(test):
    """A failed setUpClass calls itself "setUpClass (module.Class)"."""
    return re.sub(r"^(\w+) \((.+)\)$", r"\2.\1", test.id())


def path_of(test):
    module = type(test).__module__
    if module == "unittest.loader":  # it stands for a module that did not load
        places = [os.path.join(folder, *test._testMethodName.split(".")) + ".py" for folder in sys.path]
        path = next(filter(os.path.exists, places), None)
    elif module == "doctest":
        path = test._dt_test.filename
    else:
        path = isinstance(test, unittest.TestCase) and getattr(sys.modules.get(module), "__file__", None)
    return results.relative(path) if path else None


def describe(test, status, error):
    described = {"name": name_of(test), "path": path_of(test), "status": status}
    method = getattr(type(test), getattr(test, "_testMethodName", ""), None)
    code = getattr(inspect.unwrap(method), "__code__", None) if inspect.isfunction(method) else None
    source = code and results.relative(code.co_filename)
    if code and source == described["path"]:
        described["line"] = code.co_firstlineno
    elif code and not source.startswith("..") and "site-packages" not in source:
        described["source"] = {"path": source, "line": code.co_firstlineno}
    if status == "failed" and error:
        trace = "".join(traceback.format_exception(*error))
        raised = re.findall(r"^[\w.]*(?:Error|Exception|Exit)\b.*", trace, re.M)
        described.update(message="\n".join(raised or [str(error[1])])[:2000], trace=trace[:100000])
    elif status == "failed":
        described["message"] = "It was expected to fail."
    return described


def tests_in(suite):
    return [test for part in suite for test in tests_in(part)] if isinstance(suite, unittest.BaseTestSuite) else [suite]


def selected(suite):
    only = results.selection.get("only")
    names = {test["name"] for test in only or [] if test.get("name")}
    owners = tuple(name.rsplit(".", 1)[0] + "." for name in names if re.search(r"\.(setUp|tearDown)(Class|Module)$", name))
    files = {test["path"] for test in only or [] if not test.get("name")}
    holders = {test.get("path") for test in only or []}
    left_out = set(results.selection.get("except", []))

    def is_selected(test):
        name, path = name_of(test), path_of(test)
        if only is None:
            return path not in left_out
        is_unloaded = type(test).__module__ == "unittest.loader"
        return name in names or name.startswith(owners) or path in (holders if is_unloaded else files)

    return unittest.TestSuite(filter(is_selected, tests_in(suite)))


def watch(result, pending):
    def note(test, status, error=None):
        test = getattr(test, "test_case", test)  # a subtest counts for its test
        before = pending.get(name_of(test))
        if not before or SEVERITY.index(status) > SEVERITY.index(before["status"]):
            pending[name_of(test)] = describe(test, status, error)

    def before(method, action):
        plain = getattr(result, method)
        setattr(result, method, lambda *args: (action(*args), plain(*args))[1])

    for method, status in STATUSES.items():
        before(method, lambda test, error=None, status=status: note(test, status, error))
    before("addSubTest", lambda test, subtest, error: note(test, "failed" if error else "passed", error))
    before("stopTest", lambda test: flush(pending))
    return result


def flush(pending):
    for name in list(pending):
        results.write("test", **pending.pop(name))


def run(runner, suite):
    unittest.TextTestRunner.run = plain_run
    results.start(report)
    pending, make_result = {}, runner._makeResult
    runner.failfast = False
    runner._makeResult = lambda: watch(make_result(), pending)
    result = plain_run(runner, selected(suite) if results.selection else suite)
    flush(pending)
    if not result.shouldStop:
        results.finish()
    unittest.TextTestRunner.run = run
    return result


unittest.TextTestRunner.run = run
`

/** Python imports this at its start, so the project's own command runs as it is. It hides the environment's own, so it runs that. */
export const SITE_CUSTOMIZE = `
import os, sys
from importlib.machinery import PathFinder

if "VETGATE_UNITTEST" in os.environ:
    import vetgate_unittest

hidden = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != os.path.dirname(__file__)])
if hidden and hidden.origin:
    exec(hidden.loader.get_code("sitecustomize"), {"__name__": "sitecustomize", "__file__": hidden.origin})
`
