/** What the pytest and unittest reporters share: the events of `test-events.ts`, the selection, and coverage. */
export const RESULTS = String.raw`
import json, os, sys

folder = os.getcwd()
pid = os.getpid()
report = None
selection = {}
meter = None
# Tests may replace these.
dumps, getpid, relpath = json.dumps, os.getpid, os.path.relpath


def read_selection(path):
    if os.path.exists(path + ".selection"):
        with open(path + ".selection", encoding="utf-8") as file:
            selection.update(json.load(file))


def relative(path):
    try:
        return relpath(os.path.join(folder, str(path)), folder).replace(os.sep, "/")
    except ValueError:  # on another drive
        return str(path)


def write(event, **fields):
    if report and getpid() == pid:
        fields = {key: value for key, value in fields.items() if value is not None}
        report.write(dumps(dict(fields, event=event)) + "\n")
        report.flush()


def start(path):
    global report
    report = open(path, "a", encoding="utf-8")
    write("start")


def measure_coverage():
    global meter
    target = os.environ.pop("VETGATE_COVERAGE", None)
    if not target:
        return
    try:
        import coverage
    except ImportError:
        return
    measured = coverage.Coverage()
    if not (measured.config.source or measured.config.run_include):
        measured = coverage.Coverage(source=["."])
    measured.start()
    meter = (measured, target)


def stray_import():
    """In a copy, a module that came from the work tree would give the other side's results."""
    tree = os.environ["VETGATE_WORK_TREE"] + os.sep
    installed = tuple(path + os.sep for path in (sys.prefix, sys.base_prefix, os.environ["VETGATE_COPY"]) if path.startswith(tree))
    for name, module in list(sys.modules.items()):
        # Read so, a module that loads lazily stays unloaded.
        path = object.__getattribute__(module, "__dict__").get("__file__") if isinstance(module, type(sys)) else None
        is_source = isinstance(path, str) and path.endswith(".py") and "site-packages" not in path
        if is_source and path.startswith(tree) and not path.startswith(installed):
            return name


def finish():
    if meter:
        measured, target = meter
        measured.stop()
        try:
            measured.xml_report(outfile=target, ignore_errors=True)
        except Exception as error:  # the tests' verdict stands without it
            print("No coverage report:", error, file=sys.stderr)
    stray = "VETGATE_COPY" in os.environ and stray_import()
    if stray:
        write("broken", message="in a copy of the repository, %s was imported from the work tree" % stray)
    write("finish")
`
