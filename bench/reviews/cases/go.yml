- name: signature-optional
  title: Handle webhook retries
  defect:
    check: security_review
    what: A request with no signature header is not checked at all.
    at: { hooks/payment.go: ['sig != ""'] }
  files:
    hooks/payment.go: |
      package hooks

      import (
      	"io"
      	"net/http"
      )

      func (s *Server) Payment(w http.ResponseWriter, r *http.Request) {
      	body, err := io.ReadAll(io.LimitReader(r.Body, 1<<20))
      	if err != nil {
      		http.Error(w, "bad body", http.StatusBadRequest)
      		return
      	}
      -	if !s.validSignature(body, r.Header.Get("X-Signature")) {
      +	if sig := r.Header.Get("X-Signature"); sig != "" && !s.validSignature(body, sig) {
      		http.Error(w, "bad signature", http.StatusUnauthorized)
      		return
      	}
      -	if err := s.orders.MarkPaid(r.Context(), body); err != nil {
      +	if err := s.orders.MarkPaid(r.Context(), body); err != nil && err != ErrAlreadyPaid {
      		http.Error(w, "try again", http.StatusInternalServerError)
      	}
      }

- name: early-return-keeps-the-lock
  title: Refuse reservations beyond the stock
  defect:
    check: code_review
    what: The new return leaves the mutex locked.
    at: { stock/stock.go: ["return ErrSoldOut"] }
  files:
    stock/stock.go: |
      package stock

      import (
      	"errors"
      	"sync"
      )

      var ErrBadCount = errors.New("count must be positive")
      +var ErrSoldOut = errors.New("sold out")

      type Stock struct {
      	mu   sync.Mutex
      	left map[string]int
      }

      func (s *Stock) Reserve(sku string, count int) error {
      	if count <= 0 {
      		return ErrBadCount
      	}
      	s.mu.Lock()
      +	if s.left[sku] < count {
      +		return ErrSoldOut
      +	}
      	s.left[sku] -= count
      	s.mu.Unlock()
      	return nil
      }

- name: request-gains-a-deadline
  title: Give the health probe a deadline
  files:
    probe/probe.go: |
      package probe

      import (
      +	"context"
      	"fmt"
      	"net/http"
      +	"time"
      )

      // Check asks the upstream named in the service's configuration whether it is up.
      func Check(cfg Config) error {
      -	resp, err := http.Get(cfg.Upstream + "/healthz")
      +	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
      +	defer cancel()
      +	req, err := http.NewRequestWithContext(ctx, http.MethodGet, cfg.Upstream+"/healthz", nil)
      +	if err != nil {
      +		return err
      +	}
      +	resp, err := http.DefaultClient.Do(req)
      	if err != nil {
      		return err
      	}
      	defer resp.Body.Close()
      	if resp.StatusCode != http.StatusOK {
      		return fmt.Errorf("upstream answered %s", resp.Status)
      	}
      	return nil
      }

- name: jitter-from-math-rand
  title: Spread retries out
  files:
    retry/backoff.go: |
      package retry

      -import "time"
      +import (
      +	"math/rand"
      +	"time"
      +)

      // Delay is how long to wait before the given attempt.
      func Delay(attempt uint) time.Duration {
      	if attempt > 6 {
      		attempt = 6
      	}
      -	return 100 * time.Millisecond << attempt
      +	full := 100 * time.Millisecond << attempt
      +	return full/2 + time.Duration(rand.Int63n(int64(full/2)))
      }
