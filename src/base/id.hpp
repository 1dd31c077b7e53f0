// The algebra and the spelling of ids.
//
// The id of part `p` in instance `i` is join(i, p). Ids form a group under join, with `root` as its identity:
// associativity means that unpacking changes no id, inverses mean that Create Prefab need not either, and
// because join does not commute, a/b and b/a differ.
#pragma once

#include <tenon/id.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace tenon {

/// The id of a prefab's root.
inline constexpr Id root_id{0};

[[nodiscard]] Id join(Id instance, Id part);
[[nodiscard]] Id inverse(Id id);

/// Reads `root`, 1 to 16 hex digits in either case, or a chain of these such as `i/n/p`, which it joins.
[[nodiscard]] std::optional<Id> parse_id(std::string_view text);

/// As files spell it: `root`, or sixteen digits.
[[nodiscard]] std::string spell_id(Id id);

/// A valid id or chain, with each link as spell_id gives it.
[[nodiscard]] std::string canonical_chain(std::string_view text);

/// The spelling of join(instance, part), from the spellings of both.
[[nodiscard]] std::string join_chains(std::string_view instance, std::string_view part);

/// An id that depends on `text` alone.
[[nodiscard]] Id id_from_text(std::string_view text);

/// Makes new ids, never `root`.
class IdSource {
public:
    /// Seeded by the operating system.
    IdSource();
    explicit IdSource(std::uint64_t seed) : state_(seed) {}

    Id next();

private:
    std::uint64_t state_;
};

}  // namespace tenon
