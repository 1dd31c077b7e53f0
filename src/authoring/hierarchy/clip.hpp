// Entities on their way through the clipboard. A clip is a document like any other, so copied text can be
// read, mailed and edited, and the text of a whole scene or prefab can be pasted.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// The entities and all below them, as the text of a scene whose roots they are, in their poses in the world.
[[nodiscard]] std::string copy_text(const ResolvedScene& scene, std::span<const Id> entities);

/// Reads what copy_text() gave, or any other document, with an error that speaks of the clipboard.
[[nodiscard]] Result<Document> parse_clip(std::string text);

/// The stored form of `tops` and all below them, with parents and poses as they are. A part whose instance is
/// left behind becomes a plain entity, unless it is an instance itself. Each reference to something inside
/// begins with that thing's key.
[[nodiscard]] Document extract(const ResolvedScene& scene, std::span<const Id> tops);

struct RenewedClip {
    Document clip;
    IdMap<Id> new_ids;
};

/// Gives each entity a new id. References and parents within the clip follow, and all others stay.
[[nodiscard]] RenewedClip renew_ids(const Document& clip, IdSource& ids);

/// How much of a valid chain names an entity of the clip: all of it, or the longest start, or nothing.
[[nodiscard]] std::string_view start_within(std::string_view chain, const Document& clip);

/// The entities whose parents are not in the clip, in order.
[[nodiscard]] std::vector<Id> tops_of(const Document& clip);

}  // namespace tenon
