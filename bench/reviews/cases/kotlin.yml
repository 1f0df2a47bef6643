- name: reset-code-in-the-response
  title: Tell the app when a reset code expires
  defect:
    check: security_review
    what: The Reset class, in another file, holds the code, which now goes to whoever asked.
    at: { src/main/kotlin/account/Routes.kt: ["HttpStatusCode.Accepted, reset"] }
  files:
    src/main/kotlin/account/Routes.kt: |
      package account

      import io.ktor.http.*
      import io.ktor.server.request.*
      import io.ktor.server.response.*
      import io.ktor.server.routing.*

      fun Route.passwordRoutes(resets: Resets, mailer: Mailer) {
          post("/password/forgot") {
              val email = call.receive<Forgot>().email
              val reset = resets.begin(email)
              mailer.sendReset(email, reset)
      -        call.respond(HttpStatusCode.Accepted)
      +        call.respond(HttpStatusCode.Accepted, reset)
          }
          post("/password/reset") {
              val form = call.receive<NewPassword>()
              call.respond(if (resets.finish(form.code, form.password)) HttpStatusCode.OK else HttpStatusCode.Forbidden)
          }
      }
    src/main/kotlin/account/Reset.kt: |
      package account

      import kotlinx.serialization.Serializable

      @Serializable
      data class Reset(val code: String, val expiresAt: Long)

- name: enum-stored-by-position
  title: Add a packed state to shipments
  defect:
    check: code_review
    what: The entity, in another file, stores ordinals, so saved rows change their meaning.
    at: { src/main/kotlin/shipping/State.kt: ["PACKED"], src/main/kotlin/shipping/Shipment.kt: ["ORDINAL"] }
  files:
    src/main/kotlin/shipping/State.kt: |
      package shipping

      enum class State(val label: String) {
          ORDERED("Ordered"),
      +    PACKED("Packed"),
          SENT("On its way"),
          DELIVERED("Delivered"),
      }
    src/main/kotlin/shipping/Shipment.kt: |
      package shipping

      import jakarta.persistence.*

      @Entity
      class Shipment(
          @Id val id: Long,
          @Enumerated(EnumType.ORDINAL) var state: State,
      )

- name: loop-becomes-grouping
  title: Simplify the totals by category
  files:
    src/main/kotlin/budget/Totals.kt: |
      package budget

      data class Expense(val category: String, val cents: Long)

      -fun totals(expenses: List<Expense>): Map<String, Long> {
      -    val sums = mutableMapOf<String, Long>()
      -    for (expense in expenses) {
      -        sums[expense.category] = (sums[expense.category] ?: 0L) + expense.cents
      -    }
      -    return sums
      -}
      +fun totals(expenses: List<Expense>): Map<String, Long> =
      +    expenses.groupingBy { it.category }.fold(0L) { sum, expense -> sum + expense.cents }

- name: redirect-from-fixed-choices
  title: Return to the chosen tab after signing out
  files:
    src/main/kotlin/web/SignOut.kt: |
      package web

      import io.ktor.server.response.*
      import io.ktor.server.routing.*
      import io.ktor.server.sessions.*

      +private val PUBLIC_PAGES = setOf("/", "/pricing", "/help")
      +
      fun Route.signOut() {
          post("/sign-out") {
              call.sessions.clear<UserSession>()
      -        call.respondRedirect("/")
      +        val next = call.request.queryParameters["next"]
      +        call.respondRedirect(next?.takeIf { it in PUBLIC_PAGES } ?: "/")
          }
      }
