import { pairs } from '../pairs.js'

const controller =
  'class AController < ApplicationController\n  SORTS = %w[a b].freeze\n  def index\n    x = params[:x]\n    HERE\n  end\nend'

pairs({ 'app/controllers/a_controller.rb': controller }, [
  [
    'sql-injection',
    'DB["SELECT a FROM t WHERE a = #{x}"].all',
    'DB["SELECT a FROM t WHERE a = ?", x].all',
    'A.order(x.presence_in(SORTS) || "a")',
    'A.order(SORTS.find { |s| s == x })',
    'A.select((x.split(",") & SORTS).join(", "))',
    'A.where("a IN (#{x.map(&:to_i).join(",")})")',
    'A.where(A.sanitize_sql_array(["a = ?", x]))',
    'A.where("a LIKE ?", "%#{A.sanitize_sql_like(x)}%")',
    'A.order(x => :asc)',
    'A.where(params.slice(:a))',
    'A.order(x[/\\A\\w+\\z/])',
    'return head(:bad_request) unless x =~ /\\A\\w+\\z/; A.order(x)',
    'A.where(A.arel_table[:a].matches("%#{x}%"))',
  ],
  ['sql-injection', 'A.where("a LIKE \'%#{A.sanitize_sql_like(x)}%\'")'],
  ['sql-injection', 'A.where("a = \'%s\'" % x)'],
  ['sql-injection', 'q = +"SELECT a FROM t "; q << "WHERE a = #{x}"; A.find_by_sql(q)'],
  ['sql-injection', 'A.select(x)'],
  ['sql-injection', 'A.maximum(x)'],
  ['sql-injection', 'params[:f].each { |k, v| A.where("#{k} = ?", v) }'],
  ['sql-injection', 'A.where("a = #{params.fetch(:a, DEFAULT)}")'],
  [
    'command-injection',
    'Open3.capture2("ls #{x}", chdir: "/")',
    'system("ls", x)',
    'system(["ls", x].shelljoin)',
    'IO.popen(["ls", x])',
  ],
  ['command-injection', 'system({ "A" => "b" }, "ls #{x}")'],
  ['command-injection', 'Open3.pipeline("ls #{x}", "wc")'],
  ['command-injection', 'ssh.exec!("ls #{x}")'],
  [
    'code-injection',
    'user.send(x)',
    'user.public_send(x) if SORTS.include?(x)',
    'user.send("sort_#{x}")',
    'socket.send(x, 0)',
  ],
  ['code-injection', 'Haml::Engine.new(x)'],
  ['unsafe-deserialisation', 'Marshal.load(Zlib::Inflate.inflate(x.unpack1("m")))', 'YAML.safe_load(x)'],
  [
    'path-traversal',
    'send_file Rails.root.join("a", x)',
    'p = File.expand_path(x, ROOT); return unless p.start_with?(ROOT); send_file p',
    'p = ROOT.join(x).cleanpath; return unless p.to_s.start_with?(ROOT.to_s); send_file p',
    'File.read(params[:f].path)',
    'File.read(params[:f][:tempfile])',
  ],
  ['path-traversal', 'ROOT.join(x).read'],
  ['path-traversal', 'CSV.read("a/#{x}")'],
  ['path-traversal', 'File.binwrite(Rails.root.join(params[:f].original_filename), 1)'],
  ['path-traversal', 'render template: x'],
  [
    'cross-site-scripting',
    'render html: "<p>#{x}</p>".html_safe',
    'render html: "<p>#{x}</p>"',
    'render html: "<p>#{ERB::Util.h(x)}</p>".html_safe',
  ],
  ['cross-site-scripting', 'ActiveSupport::SafeBuffer.new(x)'],
  [
    'request-forgery',
    'Net::HTTP.get(URI(x))',
    'u = URI.parse(x); return unless SORTS.include?(u.host); Net::HTTP.get(u)',
    'u = URI("https://a.io"); u.query = URI.encode_www_form(a: x); Net::HTTP.get(u)',
    'u = URI.parse(x); return unless SORTS.include?(u.host&.downcase); Net::HTTP.start(u.host, u.port)',
  ],
  ['request-forgery', 'URI.parse(x).open'],
  ['request-forgery', 'HTTP.timeout(5).get(x)'],
  ['request-forgery', 'RestClient::Request.execute(method: :get, url: x)'],
  [
    'open-redirect',
    'redirect_to x, allow_other_host: true',
    'redirect_to url_from(x) || root_path',
    'redirect_to a_path(x)',
    'redirect_to action: :a, b: x',
  ],
  ['ldap-injection', 'Net::LDAP::Filter.construct("(a=#{x})")', 'Net::LDAP::Filter.equals("a", x)'],
  ['xml-external-entity', 'Nokogiri::XML(x) { |c| c.noent }', 'Nokogiri::XML(x)'],
  ['weak-random', 'token = Array.new(9) { CHARS.sample }.join'],
  ['weak-random', 'user.update(reset_token: rand(36**9).to_s(36))'],
  ['weak-random', 'token = (1..9).map { rand(9) }.join'],
  ['weak-hash', 'password = OpenSSL::Digest.new("MD5").hexdigest(x)'],
  ['weak-cipher', 'OpenSSL::Cipher::AES.new(128, :ECB)'],
  ['disabled-tls-check', 'HTTParty.get(URL, verify: false)'],
  ['insecure-cookie', 'cookies[:auth_token] = { value: a, httponly: true }', 'cookies[:theme] = "a"'],
])

pairs({ 'app.rb': 'HERE' }, [
  [
    'command-injection critical',
    'class A\n  def call(env)\n    system("ls #{Rack::Request.new(env).params["a"]}")\n  end\nend',
  ],
  ['command-injection critical', 'class A\n  def call(env)\n    system("ls #{env["QUERY_STRING"]}")\n  end\nend'],
  ['command-injection critical', 'class A < Grape::API\n  get(:a) { system("ls #{params[:a]}") }\nend'],
  ['command-injection critical', 'class A < Roda\n  route { |r| r.get("a") { system("ls #{r.params["a"]}") } }\nend'],
  [
    'command-injection critical',
    'post "/" do\n  system("ls #{JSON.parse(request.body.read, symbolize_names: true)[:a]}")\nend',
  ],
  ['code-injection', 'get("/") { erb "<p>#{params[:a]}</p>" }', 'get("/") { erb :a, locals: { a: params[:a] } }'],
  [
    'sql-injection critical',
    'class A < Grape::API\n  params { requires :a, type: String }\n  get(:a) { DB[params[:a]] }\nend',
    'class A < Grape::API\n  params { requires :a, values: %w[a] }\n  get(:a) { DB[params[:a]] }\nend',
  ],
  ['open-redirect', 'get("/") { redirect to(params[:a]) }'],
  ['cross-site-scripting', 'get("/") { halt 404, "<p>#{params[:a]}</p>" }'],
])

pairs(
  { 'app/controllers/a_controller.rb': controller.replace('HERE', '@x = x'), 'app/views/a/index.html.erb': 'HERE' },
  [
    ['cross-site-scripting', '<%= raw @x %>', '<%= @x %>', '<%= raw sanitize(@x) %>'],
    ['cross-site-scripting', '<%= @x.html_safe %>'],
  ],
)
