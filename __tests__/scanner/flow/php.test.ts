import { describe } from 'vitest'
import { pairs } from './pairs.js'

describe('plain PHP', () =>
  pairs({ 'index.php': '<?php\n$x = $_GET["a"];\n$pdo = new PDO("a");\nHERE\n' }, [
    [
      'sql-injection critical',
      '$pdo->query("SELECT a FROM t WHERE b = \'$x\'");',
      '$s = $pdo->prepare("SELECT a FROM t WHERE b = ?"); $s->execute([$x]);',
      '$pdo->query("SELECT a FROM t WHERE b = " . $pdo->quote($x));',
      '$pdo->query("SELECT a FROM t WHERE b = " . (int) $x);',
      'if (!is_numeric($x)) { die("no"); } $pdo->query("SELECT a FROM t WHERE b = $x");',
      'if (in_array($x, ["a", "b"], true)) { $pdo->query("SELECT a FROM t ORDER BY $x"); }',
    ],
    ['sql-injection critical', '$q = "SELECT a FROM t"; $q .= " WHERE b = {$x}"; mysqli_query($link, $q);'],
    ['sql-injection critical', '$w = []; $w[] = "b = $x"; $pdo->exec("DELETE FROM t WHERE " . implode(" AND ", $w));'],
    ['sql-injection critical', '$pdo->query(sprintf("SELECT %s", $x));', '$pdo->query(sprintf("SELECT %d", $x));'],
    ['sql-injection critical', '$pdo->query(<<<SQL\nSELECT a FROM t WHERE b = $x\nSQL);'],
    [
      'sql-injection critical',
      'function f($db, $b) { return $db->query("SELECT a FROM t WHERE b = $b"); } f($pdo, $x);',
    ],
    ['command-injection critical', 'system("ls " . trim($x));', 'system("ls " . escapeshellarg($x));'],
    ['command-injection critical', '$out = `ls $x`;', 'if (!preg_match("/^[a-z]+$/", $x)) exit; $out = `ls $x`;'],
    ['code-injection critical', 'eval($x);'],
    [
      'unsafe-deserialisation critical',
      'unserialize(base64_decode($_COOKIE["a"]));',
      'unserialize($x, ["allowed_classes" => false]);',
    ],
    ['path-traversal high', 'include "pages/" . $x . ".php";', 'include "pages/" . basename($x) . ".php";'],
    [
      'path-traversal high',
      'readfile("/srv/$x");',
      'if (strpos($x, "..") !== false) { exit; } readfile("/srv/$x");',
      '$p = realpath("/srv/$x"); if (!str_starts_with($p, "/srv/")) { exit; } readfile($p);',
      '$p = realpath("/srv/$x"); if (strpos($p, $root) !== 0) { exit; } readfile($p);',
      'readfile("/srv/" . preg_replace("/[^a-z]/", "", $x));',
      'readfile($_FILES["a"]["tmp_name"]);',
    ],
    [
      'cross-site-scripting high',
      'echo "<p>", $x;',
      'echo htmlspecialchars($x);',
      'header("Content-Type: text/plain"); echo $x;',
    ],
    ['cross-site-scripting high', '?><p><?= $x ?></p>', '?><p><?= intval($x) ?></p>'],
    ['cross-site-scripting high', 'foreach ($_POST as $k => $v) { print $v; }'],
    ['cross-site-scripting high', 'echo $_SERVER["PHP_SELF"];', 'echo $_SERVER["SERVER_PORT"];'],
    ['open-redirect', 'header("Location: " . $x);', 'header("Location: /a?b=" . $x);'],
    ['request-forgery high', 'curl_setopt($c, CURLOPT_URL, $x);', 'curl_setopt($c, CURLOPT_POSTFIELDS, $x);'],
  ]))

describe('Laravel', () =>
  pairs(
    {
      'app/Http/Controllers/BookController.php': `<?php
namespace App\\Http\\Controllers;
use App\\Services\\Books;
use Illuminate\\Http\\Request;
use Illuminate\\Support\\Facades\\DB;
class BookController extends Controller {
  public function __construct(private Books $books) {}
  public function index(Request $request) { HERE }
}`,
      'app/Services/Books.php': `<?php
namespace App\\Services;
class Books { public function sorted($by) { return Book::query()->orderByRaw($by); } }`,
      'resources/views/books/list.blade.php': '{!! $raw !!} {{ $escaped }}',
    },
    [
      [
        'sql-injection critical',
        'DB::select("SELECT a FROM t WHERE b = " . $request->input("b"));',
        'DB::select("SELECT a FROM t WHERE b = ?", [$request->input("b")]);',
        'DB::table("t")->where("b", $request->b)->select($request->c)->get();',
        '$request->validate(["b" => "required|integer"]); DB::select("SELECT a FROM t WHERE b = " . $request->b);',
      ],
      [
        'sql-injection critical',
        'Book::whereRaw("b = {$request->b}");',
        'Book::whereRaw("b = {$request->user()->id}");',
      ],
      ['sql-injection critical', '$this->books->sorted(request("by"));', '$this->books->sorted("title");'],
      ['path-traversal high', 'return response()->download(storage_path("a/" . $request->query("f")));'],
      [
        'cross-site-scripting high',
        'return view("books.list", ["raw" => $request->q]);',
        'return view("books.list", ["escaped" => $request->q]);',
      ],
    ],
    1,
  ))

describe('Symfony', () =>
  pairs(
    {
      'src/Controller/BookController.php': `<?php
use Doctrine\\DBAL\\Connection;
use Symfony\\Component\\HttpFoundation\\{Request, Response};
class BookController extends AbstractController {
  #[Route('/books/{slug}/{page}', requirements: ['page' => '\\d+'])]
  public function show(string $slug, $page, Request $request, Connection $link) { HERE }
}`,
    },
    [
      [
        'sql-injection critical',
        '$link->executeQuery("SELECT a FROM t WHERE b = $slug");',
        '$link->executeQuery("SELECT a FROM t LIMIT $page");',
      ],
      [
        'sql-injection critical',
        '$books->createQueryBuilder("b")->where("b.a = " . $request->query->get("a"));',
        '$books->createQueryBuilder("b")->where("b.a = " . $request->query->getInt("a"));',
      ],
      ['cross-site-scripting high', 'return new Response("<p>" . $request->request->get("a"));'],
      ['open-redirect', 'return $this->redirect($request->get("next"));'],
    ],
  ))

describe('files that all include each other', () => {
  const names = Array.from({ length: 40 }, (_, at) => `part${at}.php`)
  const includes = `<?php ${names.map((name) => `require '${name}';`).join(' ')}`
  const parts = Object.fromEntries(names.map((name) => [name, includes]))
  const files = { 'index.php': `${includes} HERE`, ...parts, 'part39.php': '<?php function run($a) { system($a); }' }
  pairs(files, [['command-injection', 'run($_GET["a"]);', 'walk($_GET["a"]);']], 1)
})
