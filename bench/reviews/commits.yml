# Real commits, model-labelled. README.md says how they were chosen.
- repository: fastify/fastify
  commit: 8dee9be05ebf683cd212aeff1d294f6ea1ec405c
  defect:
    repaired_by: 21b4c3c101038030e552ad2cfcca3f43a349f464
    check: code_review
    what: With no socket the address is undefined, which passes the test for null, so forwarded headers are trusted.
    at:
      lib/request.js: [120, 121, 135, 136]
- repository: honojs/hono
  commit: 26de73133b8552f56ba72e025ecd82b08900d796
  defect:
    repaired_by: 7195c2486037a2caa51355a33f2ff31f6d1279c9
    check: code_review
    what: Pending bytes are kept as a view of the stream's buffer, which the producer may reuse.
    at:
      src/middleware/etag/digest.ts: [54]
- repository: pallets/werkzeug
  commit: ad0ef8c51aebf4062ffb47a3da28bc1ce0fb88f4
  defect:
    repaired_by: c341a0ab6fd9ed375e8bb902504f4747160f98f2
    check: code_review
    what: fspath raises TypeError for the open file that save also takes.
    at:
      src/werkzeug/datastructures.py: [2958]
- repository: pallets/werkzeug
  commit: 9c92a5f90442944e75a895e34086850afe998303
  defect:
    repaired_by: 45c1e774eb77a91b6de2c1923c77d7c7aceaf946
    check: code_review
    what: The idna codec raises UnicodeError, which the narrower handler misses, so a bad host is no BadHost.
    at:
      src/werkzeug/routing/map.py: [231]
  also_real:
    - what: Decoding invalid punycode raises UnicodeError, which both fallbacks miss.
      at:
        src/werkzeug/_internal.py: [304]
    - what: A host is cut at its first colon, so all IPv6 addresses look alike to the test of trusted hosts.
      at:
        src/werkzeug/sansio/utils.py: [21, 36]
- repository: sharkdp/fd
  commit: bd649e2fd77757905d2c4c3adbd1cb5519ade55a
  defect:
    repaired_by: 45d6fbb9e25b000d7a1c6ff4837ef0d887852d1e
    check: code_review
    what: Bytes below 0x10 are percent-encoded with one digit.
    at:
      src/hyperlink.rs: [43]
  also_real:
    - what: Bytes from 128 up are encoded as UTF-8 a second time.
      at:
        src/hyperlink.rs: [39]
    - what: Without colour, the new flag does nothing.
      at:
        src/output.rs: [91]
- repository: rack/rack
  commit: 64610db2d2e7e910c4d3e17874dc316ed3eb227a
  defect:
    repaired_by: ed25abcde2a64a937efa1e59f1a0bb53d7ccecb8
    check: code_review
    what: IO objects have no encoding method, so they are no longer set to binary.
    at:
      lib/rack/mock_request.rb: [147]
- repository: jhy/jsoup
  commit: d126488db626790a69ce99bb96bf3cfe9c591534
  defect:
    repaired_by: 7e9160110f3cac233e748f4f31c2ec22f0286f6b
    check: code_review
    what: An attribute or bracketed clause does not set the flag, so the sub-query runs past the next combinator.
    at:
      src/main/java/org/jsoup/select/QueryParser.java: [148, 155, 160]
- repository: jhy/jsoup
  commit: f4d00c290325935186f75f1206d16397cc157ced
  defect:
    repaired_by: f6d9aa050e3d58b6454d4eaef00f1d061f368eb4
    check: code_review
    what: Blank text is dropped even where white space must be kept.
    at:
      src/main/java/org/jsoup/nodes/TextNode.java: [89]
- repository: miniflux/v2
  commit: 51fb9495ad6117ba6926fb9279275efbcabd3ac4
  defect:
    repaired_by: 32439ca2f08514c54f00b5c5136add45d62e9b21
    check: security_review
    what: The feed is deleted without a test of its owner, so any user can delete any feed.
    at:
      storage/feed.go: [380]
  also_real:
    - what: The open cursor holds a connection while each delete waits for another, so a full pool never frees.
      at:
        storage/feed.go: [375]
- repository: miniflux/v2
  commit: 58178d90cbb502a3dcb992e619d8e6c44be4d0df
  defect:
    repaired_by: 1faccc7ecac47cad86c982e9714b2f050ca55d0e
    check: security_review
    what: A tag with no allowed attribute is written back with all of its attributes.
    at:
      internal/reader/sanitizer/sanitizer.go: [133, 159]
- repository: miniflux/v2
  commit: 4cd9dd6af78044458f7a94ccf6e7fe181ff531d7
  defect:
    repaired_by: 530b0c5739b6757497ee14c91d95ca20ec32b643
    check: code_review
    what: SOCKS proxy addresses are now refused.
    at:
      internal/ui/form/subscription.go: [60]
      internal/validator/feed.go: [39, 101]
      internal/validator/subscription.go: [18]
- repository: honojs/hono
  commit: 6071651d99409132bc8b006b23390a731bee865d
- repository: honojs/hono
  commit: 62e0aacef0d1bb0fc8cc52c27d4cbec1b72eb665
- repository: fastify/fastify
  commit: 32d224a84b781e1013f616a64b9b911df20c5904
- repository: fastify/fastify
  commit: a5f9c4cc88ce707c17888a87dff2df37de8e8cf4
- repository: pallets/werkzeug
  commit: 598bb1de78678107404493e56d68003910e1dbea
- repository: sharkdp/fd
  commit: f36c7d0be2f88e08eddf9d51591ae6a150d962b5
  also_real:
    - what: A timestamp out of range panics.
      at:
        src/filter/time.rs: [45]
- repository: rack/rack
  commit: f280d1369c17b7105f04eb3e994a29e1d58214ab
- repository: jhy/jsoup
  commit: 893706ad9b7310b84b02077e93bb311f1029407f
- repository: jhy/jsoup
  commit: ed4eb9bd2526035029b0ecf210b063c7f86b6915
  also_real:
    - what: The new default client ignores the caller's sslSocketFactory.
      at:
        src/main/java/org/jsoup/helper/RequestDispatch.java: [34]
    - what: It ignores the JVM's proxy settings.
      at:
        src/main/java11/org/jsoup/helper/HttpClientExecutor.java: [148]
    - what: It sets no status message.
      at:
        src/main/java11/org/jsoup/helper/HttpClientExecutor.java: [90]
    - what: It throws on headers such as Connection.
      at:
        src/main/java11/org/jsoup/helper/HttpClientExecutor.java: [76]
- repository: miniflux/v2
  commit: c064891314913a845ebb888c952ccf00ddea98ba
- repository: miniflux/v2
  commit: fcf86e33b97314c646663001e5c5e8e55397364b
