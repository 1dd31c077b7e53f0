#include "world/loading/prefab_stamp.hpp"

#include "document/codec.hpp"

namespace tenon {

PrefabStamp::PrefabStamp(const Prefab& source, const Registry& registry) : prefab(&source) {
    parts.reserve(source.tree.size());
    for (const Prefab::Placed& placed : source.tree) {
        const ResolvedEntity& entity = placed.part->entity;
        EntityRecord posed;
        posed.set_pose(decode_pose(entity.fields));
        Part& part = parts.emplace_back(Part{.source = placed.part,
                                             .depth = placed.depth,
                                             .name = entity.fields["name"],
                                             .prefab = entity.fields["prefab"],
                                             .active = entity.active(),
                                             .pose = posed.pose(),
                                             .rotation = posed.rotation()});
        for_each_type(entity.fields, [&](const Member& type, bool is_kind) {
            part.components.push_back({.type = type.key,
                                       .is_kind = is_kind,
                                       .registered = registry.find(type.name()),
                                       .loader = RepeatedLoader{type.value}});
        });
    }
}

}  // namespace tenon
