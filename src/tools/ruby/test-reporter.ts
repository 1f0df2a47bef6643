import { delimiter, dirname } from 'node:path'
import type { Call } from '../tool.js'

/**
 * Writes the events of `test-events.ts` for Minitest, test-unit and RSpec. Ruby loads it first, before Bundler has
 * chosen any versions, so it loads no gem: it waits for each framework to define its classes.
 */
const REPORTER = String.raw`
module Vetgate
  FOLDER = Dir.pwd
  REPORT = ENV["VETGATE_REPORT"]
  COVERAGE = ENV["VETGATE_COVERAGE"]

  class << self
    def write(event)
      require "json"
      @file.syswrite(JSON.generate(event.compact) + "\n") if @pid == Process.pid
    end

    def start
      # Tests that the tests themselves start are not reported.
      ENV.delete("VETGATE_REPORT")
      @pid, @file = Process.pid, File.open(REPORT, "a")
      write(event: "start")
    end

    def finish
      write_coverage if COVERAGE && defined?(::Coverage)
      write(event: "finish") unless @exited
    end

    # Tests run in at_exit, so they run also after a file has called exit and kept the rest from loading.
    def note_exit(error)
      @exited = error.is_a?(SystemExit) && error.backtrace.to_a.first.to_s.match?(%r{\A(#{Regexp.escape(FOLDER)}/|\./)?(app|lib|test|spec)/})
    end

    def relative(path)
      path && File.expand_path(path, FOLDER).delete_prefix(FOLDER + "/")
    end

    def record(name, (path, line), status, message = nil, trace = nil)
      text = ->(value) { value&.dup&.force_encoding("UTF-8")&.scrub&.slice(0, 20_000) }
      write(event: "test", name: text[name], path: relative(path), line: line, status: status,
            message: text[message], trace: text[trace&.join("\n")])
    end

    def only
      require "json"
      @only ||= File.exist?(REPORT + ".selection") ? JSON.parse(File.read(REPORT + ".selection", encoding: "UTF-8"))["only"] : []
    end

    def selected?(name, path)
      only.empty? || only.any? { |test| test["name"] ? test["name"] == name : test["path"] == relative(path) }
    end

    # Of what SimpleCov, or whatever else the project started, has measured.
    def write_coverage
      records = ::Coverage.peek_result.filter_map do |path, data|
        next unless path.start_with?(FOLDER + "/")
        hits = (data.is_a?(Hash) ? data[:lines].to_a : data).each_with_index.filter_map { |count, at| "DA:#{at + 1},#{count}\n" if count }
        "SF:#{relative(path)}\n#{hits.join}end_of_record\n"
      end
      File.write(File.join(COVERAGE, "#{Process.pid}.lcov"), records.join)
    rescue RuntimeError # nothing measures
      nil
    end
  end

  module MinitestRun
    def run(*)
      Vetgate.note_exit($!)
      super
    end
  end

  module MinitestReporter
    def start
      Vetgate.start
      super
    end

    def record(result)
      status = result.skipped? ? "skipped" : result.passed? ? "passed" : "failed"
      failure = result.failure if status == "failed"
      place = result.source_location if result.source_location&.last&.positive?
      Vetgate.record("#{result.klass}##{result.name}", place, status, failure&.message&.split(/\n {4}\S+:\d+:in /)&.first, failure&.backtrace)
      super
    end

    def report
      Vetgate.finish
      super
    end
  end

  module MinitestSelection
    def runnable_methods
      super.select { |method| Vetgate.selected?("#{name}##{method}", instance_method(method).source_location&.first) }
    end
  end

  module TestUnitCase
    def vetgate_place
      respond_to?(method_name, true) ? self.class.instance_method(method_name).source_location : nil
    rescue NameError
      nil
    end

    def valid?
      super && Vetgate.selected?("#{self.class.name}##{local_name}", vetgate_place&.first)
    end

    def run(result, *, **)
      before = result.faults.size
      super.tap do
        faults = result.faults.drop(before)
        failure = faults.find { |fault| fault.is_a?(Test::Unit::Failure) || fault.is_a?(Test::Unit::Error) }
        status = failure ? "failed" : faults.all? { |fault| fault.class.name.end_with?("Notification") } ? "passed" : "skipped"
        Vetgate.record("#{self.class.name}##{local_name}", vetgate_place, status, failure&.message, failure&.location)
      end
    end
  end

  module TestUnitRun
    def run(*)
      Vetgate.note_exit($!)
      Vetgate.start
      super.tap { Vetgate.finish }
    end
  end

  module RSpecReporter
    def start(*)
      Vetgate.start
      super
    end

    def example_finished(example)
      data, result = example.metadata, example.execution_result
      status = { passed: "passed", failed: "failed" }.fetch(result.status, "skipped")
      error = result.exception if status == "failed"
      # A shared example belongs to the file that includes it.
      path = data[:rerun_file_path] || data[:file_path]
      Vetgate.record(example.full_description.strip, [path, (data[:line_number] if path == data[:file_path])], status,
                     error&.message, (error.respond_to?(:all_exceptions) ? error.all_exceptions.first : error)&.backtrace)
      super
    end

    def finish
      Vetgate.finish unless $!.is_a?(SystemExit)
      super
    end
  end

  HOOKS = {
    "Minitest" => ->(found) { found.singleton_class.prepend(MinitestRun) },
    "Minitest::CompositeReporter" => ->(found) { found.prepend(MinitestReporter) },
    "Minitest::Test" => ->(found) { found.singleton_class.prepend(MinitestSelection) },
    "Test::Unit::TestCase" => ->(found) { found.prepend(TestUnitCase) },
    "Test::Unit::UI::TestRunnerMediator" => ->(found) { found.prepend(TestUnitRun) },
    "RSpec::Core::Reporter" => ->(found) { found.prepend(RSpecReporter) },
  }
  NAME = Module.instance_method(:name)
  TracePoint.new(:end) { |point| HOOKS.delete(NAME.bind(point.self).call)&.call(point.self) }.enable if REPORT
end
`

export const supportFiles = { 'vetgate_reporter.rb': REPORTER }

/** Through the environment, since Rake starts the tests in a process of their own. */
export const reporterEnvironment = ({ report, coverageFolder }: Call): Record<string, string> => ({
  RUBYLIB: [dirname(report), process.env.RUBYLIB].filter(Boolean).join(delimiter),
  RUBYOPT: `-rvetgate_reporter ${process.env.RUBYOPT ?? ''}`.trim(),
  VETGATE_REPORT: report,
  ...(coverageFolder && { VETGATE_COVERAGE: coverageFolder }),
})
