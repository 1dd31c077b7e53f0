// The clipboard format for entities. A clip is an ordinary document, so copied text can be read, shared and
// edited, and the text of a whole scene or prefab can be pasted.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// Returns the entities and their descendants as the text of a scene. The entities become its roots and keep
/// their world poses.
[[nodiscard]] std::string copy_text(const ResolvedScene& scene, std::span<const Id> entities);

/// Parses the result of copy_text(), or any other document. The error message mentions the clipboard.
[[nodiscard]] Result<Document> parse_clip(std::string text);

/// Returns the stored form of `tops` and their descendants, with parents and poses unchanged. A part that is
/// extracted without its instance becomes a plain entity, unless it is an instance itself. Each reference to
/// an extracted entity begins with that entity's key.
[[nodiscard]] Document extract(const ResolvedScene& scene, std::span<const Id> tops);

struct RenewedClip {
    Document clip;
    IdMap<Id> new_ids;
};

/// Gives each entity a new id. Updates references and parents that point inside the clip, and keeps all
/// others.
[[nodiscard]] RenewedClip renew_ids(const Document& clip, IdSource& ids);

/// Returns the longest prefix of a valid chain that names an entity of the clip. It may be the whole chain,
/// or empty.
[[nodiscard]] std::string_view start_within(std::string_view chain, const Document& clip);

/// Returns the entities whose parents are not in the clip, in sibling order.
[[nodiscard]] std::vector<Id> tops_of(const Document& clip);

}  // namespace tenon
