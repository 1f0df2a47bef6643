import { pairs } from './pairs.js'

const controller = `
class UsersController < ApplicationController
  SORTS = %w[name age].freeze
  before_action :load
  def index
    x = params[:x]
    HERE
  end
  private
  def load
    @term = params[:term]
  end
  def column
    SORTS.include?(params[:by]) ? params[:by] : "name"
  end
  def user_params
    params.require(:user).permit(:name)
  end
end`

pairs(
  {
    'app/controllers/users_controller.rb': controller,
    'app/models/report.rb':
      'class Report < ApplicationRecord\n  scope :named, ->(a) { where("a = #{a}") }\n  def self.sorted(by)\n    order("#{by} DESC")\n  end\n  def initialize(a)\n    @a = a\n  end\n  def run\n    `ls #{@a}`\n  end\nend',
  },
  [
    [
      'sql-injection critical',
      `User.where("a = '#{x}'")`,
      'User.where(a: x)',
      'User.where("a = ?", x)',
      'User.where(["a LIKE ?", "%#{x}%"])',
      'User.where("a = #{x.to_i}")',
      'User.where(user_params)',
      'User.find_by(a: x)',
      'User.where("a = #{ActiveRecord::Base.connection.quote(x)}")',
    ],
    [
      'sql-injection',
      'User.order("#{x} DESC")',
      'User.order("#{column} DESC")',
      'return unless SORTS.include?(x)\nUser.order("#{x} DESC")',
      'User.order(x => :asc)',
    ],
    ['sql-injection', 'User.find_by_sql(<<~SQL)\n SELECT a FROM t WHERE a = #{@term}\nSQL'],
    [
      'sql-injection',
      'q = "SELECT a FROM t"\nq << " WHERE a = #{user_params[:name]}"\nActiveRecord::Base.connection.execute(q)',
    ],
    ['sql-injection', 'Report.sorted(x)'],
    ['sql-injection', 'Report.named(x)'],
    ['command-injection', 'Report.new(x).run'],
    [
      'command-injection',
      'system("ls #{x}")',
      'system("ls", x)',
      'system("ls #{Shellwords.escape(x)}")',
      'system("ls #{x}") if x =~ /\\A\\w+\\z/',
      'case x\nwhen "a", "b" then system(x)\nend',
      'raise E unless x.match?(/\\A[a-z]+\\z/)\nsystem(x)',
    ],
    ['command-injection', 'Open3.capture2("sh", "-c", x)'],
    ['command-injection', 'x.split(",").each { |a| %x(ls #{a}) }', 'x.split(",").map(&:to_i).each { |a| %x(ls #{a}) }'],
    ['command-injection', 'h = { a: x, b: "b" }\nsystem(h[:a])', 'h = { a: x, b: "b" }\nsystem(h[:b])'],
    ['code-injection', 'eval(x)'],
    ['code-injection', 'render inline: "<p>#{x}</p>"', 'render plain: x', 'render json: { a: x }'],
    [
      'unsafe-deserialisation',
      'Marshal.load(Base64.decode64(cookies[:a]))',
      'YAML.safe_load(x)',
      'Marshal.load(cookies.signed[:a])',
    ],
    [
      'path-traversal',
      'send_file Rails.root.join("a", x)',
      'send_file Rails.root.join("a", File.basename(x))',
      'File.read(x.path)',
      'p = File.expand_path(x, "/a")\nreturn head(404) unless p.start_with?("/a/")\nFile.read(p)',
    ],
    [
      'cross-site-scripting',
      'render html: "<p>#{x}</p>".html_safe',
      'render html: "<p>#{ERB::Util.html_escape(x)}</p>".html_safe',
      'render html: "<p>#{x}</p>"',
    ],
    [
      'request-forgery',
      'Net::HTTP.get(URI(x))',
      'Net::HTTP.get(URI("https://a.example/#{x}"))',
      'u = URI.parse(x)\nNet::HTTP.get(u) if SORTS.include?(u.host)',
    ],
    ['open-redirect', 'redirect_to x', 'redirect_to user_path(x)', 'redirect_to action: "a", id: x'],
    ['xpath-injection', `doc.xpath("//a[@b='#{x}']")`],
    ['xml-external-entity', 'Nokogiri::XML(request.body.read) { |c| c.noent }', 'Nokogiri::XML(request.body.read)'],
    ['weak-hash', 'Digest::MD5.hexdigest(params[:password])'],
    ['weak-cipher', 'OpenSSL::Cipher.new("des-ede3-cbc")', 'OpenSSL::Cipher.new("aes-256-gcm")'],
    ['weak-random', 'user.reset_token = rand(10**9).to_s', 'user.reset_token = SecureRandom.hex'],
    ['disabled-tls-check', 'http.verify_mode = OpenSSL::SSL::VERIFY_NONE'],
    ['insecure-cookie', 'cookies[:a] = { value: "b", secure: false }'],
  ],
  1,
)

pairs({ 'app.rb': "require 'sinatra'\nHERE" }, [
  [
    'cross-site-scripting',
    `get '/a' do\n "<p>#{params['a']}</p>"\nend`,
    `get '/a' do\n erb :a, locals: { a: params['a'] }\nend`,
  ],
  ['command-injection', "get '/:a' do |a|\n system(a)\nend"],
  ['sql-injection high', `def find(a)\n DB.execute("SELECT a FROM t WHERE a = '#{a}'")\nend`],
])
