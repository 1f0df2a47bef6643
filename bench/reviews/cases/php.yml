- name: price-from-the-client
  title: Charge the price that the customer saw
  defect:
    check: security_review
    what: The buyer chooses the price.
    at: { app/Http/Controllers/OrderController.php: ["$data['unit_cents']", "'unit_cents' => 'required"] }
  files:
    app/Http/Controllers/OrderController.php: |
      <?php

      namespace App\Http\Controllers;

      use App\Models\Product;
      use Illuminate\Http\Request;

      class OrderController extends Controller
      {
          public function store(Request $request, Product $product)
          {
              $data = $request->validate([
                  'quantity' => 'required|integer|min:1|max:20',
      +            'unit_cents' => 'required|integer|min:1',
              ]);
      -        $total = $product->cents * $data['quantity'];
      +        $total = $data['unit_cents'] * $data['quantity'];
              $request->user()->charge($total, $request->user()->defaultPaymentMethod()->id);

              return $request->user()->orders()->create([
                  'product_id' => $product->id,
                  'quantity' => $data['quantity'],
                  'total_cents' => $total,
              ]);
          }
      }

- name: first-position-is-falsy
  title: Shorten the wish list code
  defect:
    check: code_review
    what: array_search gives 0 for the first item, which can then never be removed.
    at: { src/WishList.php: ["if ($index = array_search"] }
  files:
    src/WishList.php: |
      <?php

      final class WishList
      {
          /** @param list<string> $skus */
          public function __construct(private array $skus = [])
          {
          }

          public function remove(string $sku): void
          {
      -        $this->skus = array_values(array_filter($this->skus, fn ($each) => $each !== $sku));
      +        if ($index = array_search($sku, $this->skus, true)) {
      +            array_splice($this->skus, $index, 1);
      +        }
          }
      }

- name: escaped-by-the-projects-own-function
  title: Show what was searched for
  files:
    public/search.php: |
      <?php
      require __DIR__ . '/../src/view.php';
      require __DIR__ . '/../src/books.php';

      $query = is_string($_GET['q'] ?? null) ? $_GET['q'] : '';
      $books = find_books($query);
      ?>
      -<h1>Results</h1>
      +<h1><?= count($books) ?> found for “<?= h($query) ?>”</h1>
      <?php foreach ($books as $book): ?>
          <p><?= h($book['title']) ?></p>
      <?php endforeach ?>
    src/view.php: |
      <?php

      function h(string $text): string
      {
          return htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
      }

- name: rehash-at-sign-in
  title: Upgrade old password hashes at sign-in
  files:
    src/SignIn.php: |
      <?php

      final class SignIn
      {
          public function __construct(private Users $users)
          {
          }

          public function attempt(string $email, string $password): ?User
          {
              $user = $this->users->byEmail($email);
              if ($user === null || !password_verify($password, $user->hash)) {
                  return null;
              }
      +        if (password_needs_rehash($user->hash, PASSWORD_DEFAULT)) {
      +            $this->users->setHash($user->id, password_hash($password, PASSWORD_DEFAULT));
      +        }

              return $user;
          }
      }
    src/Users.php: |
      <?php

      interface Users
      {
          public function byEmail(string $email): ?User;

          public function setHash(int $id, string $hash): void;
      }
