- name: tenant-filter-switched-off
  title: Show archived contracts in search
  defect:
    check: security_review
    what: The same query filter, in another file, keeps tenants apart.
    at: { Api/ContractsController.cs: ["IgnoreQueryFilters"] }
  files:
    Api/ContractsController.cs: |
      using Microsoft.AspNetCore.Authorization;
      using Microsoft.AspNetCore.Mvc;
      using Microsoft.EntityFrameworkCore;

      [ApiController, Authorize, Route("contracts")]
      public class ContractsController(AppDb db) : ControllerBase
      {
          [HttpGet]
      -    public Task<List<Contract>> Search(string text)
      +    public Task<List<Contract>> Search(string text, bool archived = false)
          {
      -        return db.Contracts.Where(c => c.Title.Contains(text)).Take(50).ToListAsync();
      +        var contracts = archived ? db.Contracts.IgnoreQueryFilters() : db.Contracts;
      +        return contracts.Where(c => c.Title.Contains(text)).Take(50).ToListAsync();
          }
      }
    Data/AppDb.cs: |
      using Microsoft.EntityFrameworkCore;

      public class AppDb(DbContextOptions<AppDb> options, ITenant tenant) : DbContext(options)
      {
          public DbSet<Contract> Contracts => Set<Contract>();

          protected override void OnModelCreating(ModelBuilder model) =>
              model.Entity<Contract>().HasQueryFilter(c => c.TenantId == tenant.Id && !c.Archived);
      }

- name: disposed-before-it-is-read
  title: Drop needless async state machines
  defect:
    check: code_review
    what: The reader is disposed while the returned task still reads from it.
    at: { Reports/Templates.cs: ["return reader.ReadToEndAsync()", "public Task<string> Load"] }
  files:
    Reports/Templates.cs: |
      public class Templates(IBlobStore blobs)
      {
      -    public async Task<bool> Exists(Guid id) => await blobs.ExistsAsync(id);
      +    public Task<bool> Exists(Guid id) => blobs.ExistsAsync(id);

      -    public async Task<string> Load(Guid id)
      +    public Task<string> Load(Guid id)
          {
              using var reader = new StreamReader(blobs.OpenRead(id));
      -        return await reader.ReadToEndAsync();
      +        return reader.ReadToEndAsync();
          }
      }

- name: interpolated-sql-is-parameterised
  title: List a shop's opening hours from the view
  files:
    Api/HoursController.cs: |
      using Microsoft.AspNetCore.Mvc;
      using Microsoft.EntityFrameworkCore;

      [ApiController, Route("public/hours")]
      public class HoursController(AppDb db) : ControllerBase
      {
          [HttpGet("{city}")]
          public Task<List<OpeningHours>> Get(string city) =>
      -        db.Hours.Where(h => h.City == city).AsNoTracking().ToListAsync();
      +        db.Hours.FromSqlInterpolated($"SELECT * FROM current_hours WHERE city = {city}").AsNoTracking().ToListAsync();
      }
    Data/003_current_hours.sql: |
      CREATE VIEW current_hours AS SELECT * FROM hours WHERE valid_until IS NULL OR valid_until > now();

- name: token-reaches-the-delay
  title: Stop the outbox worker promptly
  files:
    Workers/OutboxWorker.cs: |
      using Microsoft.Extensions.Hosting;

      public class OutboxWorker(IOutbox outbox) : BackgroundService
      {
          protected override async Task ExecuteAsync(CancellationToken stopping)
          {
              while (!stopping.IsCancellationRequested)
              {
                  await outbox.FlushAsync(stopping);
      -            await Task.Delay(5000);
      +            await Task.Delay(TimeSpan.FromSeconds(5), stopping);
              }
          }
      }
