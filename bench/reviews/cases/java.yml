- name: matcher-order-opens-admin
  title: Open the API's read endpoints to the mobile app
  defect:
    check: security_review
    what: The first matcher wins, so anyone can GET /api/admin.
    at: { src/main/java/shop/SecurityConfig.java: ['"/api/**"'] }
  files:
    src/main/java/shop/SecurityConfig.java: |
      package shop;

      import org.springframework.context.annotation.*;
      +import org.springframework.http.HttpMethod;
      import org.springframework.security.config.annotation.web.builders.HttpSecurity;
      import org.springframework.security.web.SecurityFilterChain;

      @Configuration
      class SecurityConfig {
        @Bean
        SecurityFilterChain chain(HttpSecurity http) throws Exception {
          return http.authorizeHttpRequests(requests -> requests
                  .requestMatchers("/login", "/health").permitAll()
      +            .requestMatchers(HttpMethod.GET, "/api/**").permitAll()
                  .requestMatchers("/api/admin/**").hasRole("ADMIN")
                  .anyRequest().authenticated())
              .build();
        }
      }
    src/main/java/shop/AdminController.java: |
      package shop;

      import java.util.List;
      import org.springframework.web.bind.annotation.*;

      @RestController
      record AdminController(CustomerRepository customers) {
        @GetMapping("/api/admin/customers")
        List<Customer> all() {
          return customers.findAll();
        }
      }

- name: boxed-ids-compared-by-identity
  title: Merge repeated lines in a basket
  defect:
    check: code_review
    what: productId is a Long in another file, so == fails above 127.
    at: { src/main/java/shop/Basket.java: ["line.productId() == added.productId()"] }
  files:
    src/main/java/shop/Basket.java: |
      package shop;

      import java.util.ArrayList;
      import java.util.List;

      class Basket {
        private final List<Line> lines = new ArrayList<>();

        void add(Line added) {
      +    for (int i = 0; i < lines.size(); i++) {
      +      Line line = lines.get(i);
      +      if (line.productId() == added.productId()) {
      +        lines.set(i, new Line(line.productId(), line.quantity() + added.quantity()));
      +        return;
      +      }
      +    }
          lines.add(added);
        }
      }
    src/main/java/shop/Line.java: |
      package shop;

      record Line(Long productId, int quantity) {}

- name: placeholders-for-an-in-list
  title: Archive messages in one statement
  files:
    src/main/java/mail/Messages.java: |
      package mail;

      import java.sql.*;
      +import java.util.Collections;
      import java.util.List;

      record Messages(Connection connection) {
        void archive(long ownerId, List<Long> ids) throws SQLException {
      -    String sql = "UPDATE messages SET archived = true WHERE owner_id = ? AND id = ?";
      +    if (ids.isEmpty()) return;
      +    String marks = String.join(",", Collections.nCopies(ids.size(), "?"));
      +    String sql = "UPDATE messages SET archived = true WHERE owner_id = ? AND id IN (" + marks + ")";
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setLong(1, ownerId);
      -      for (long id : ids) {
      -        statement.setLong(2, id);
      -        statement.executeUpdate();
      -      }
      +      for (int i = 0; i < ids.size(); i++) statement.setLong(i + 2, ids.get(i));
      +      statement.executeUpdate();
          }
        }
      }

- name: counter-becomes-concurrent
  title: Count page views without a global lock
  files:
    src/main/java/stats/Views.java: |
      package stats;

      -import java.util.HashMap;
      import java.util.Map;
      +import java.util.concurrent.ConcurrentHashMap;

      public final class Views {
      -  private final Map<Long, Long> counts = new HashMap<>();
      +  private final Map<Long, Long> counts = new ConcurrentHashMap<>();

      -  public synchronized void record(long pageId) {
      +  public void record(long pageId) {
          counts.merge(pageId, 1L, Long::sum);
        }

      -  public synchronized long of(long pageId) {
      +  public long of(long pageId) {
          return counts.getOrDefault(pageId, 0L);
        }
      }
