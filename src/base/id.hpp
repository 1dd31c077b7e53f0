// Combining, parsing and formatting ids.
//
// The id of part `p` in instance `i` is join(i, p). Ids form a mathematical group under join, with `root` as
// the identity. Because join is associative, unpacking an instance changes no id. Because every id has an
// inverse, Create Prefab does not have to change ids either. Because join is not commutative, a/b and b/a
// differ.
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

/// Parses `root`, 1 to 16 hex digits in upper or lower case, or a chain of these such as `i/n/p`. The ids of
/// a chain are joined.
[[nodiscard]] std::optional<Id> parse_id(std::string_view text);

/// Formats an id as it is written in files: `root`, or sixteen hex digits.
[[nodiscard]] std::string spell_id(Id id);

/// Returns `text`, which must be a valid id or chain, with each id formatted by spell_id().
[[nodiscard]] std::string canonical_chain(std::string_view text);

/// Returns the text form of join(instance, part), given the text forms of both.
[[nodiscard]] std::string join_chains(std::string_view instance, std::string_view part);

/// Returns an id that is a hash of `text`.
[[nodiscard]] Id id_from_text(std::string_view text);

/// Generates new ids. It never generates `root`.
class IdSource {
public:
    /// Uses a random seed from the operating system.
    IdSource();
    explicit IdSource(std::uint64_t seed) : state_(seed) {}

    Id next();

    /// Returns the seed for a source that continues with the same ids as this one.
    [[nodiscard]] std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace tenon
