#include "world/dump.hpp"

#include "document/listing.hpp"
#include "world/capture.hpp"

namespace tenon {

Value dump_world(LiveWorld& world) {
    Listing listing;
    for (EntityRecord* record : world.graph().all_records()) {
        const Value fields = live_fields(*record);
        if (const Pose pose = record->pose();
            !is_finite(pose.position) || !is_finite(pose.angles) || !is_finite(pose.scale)) {
            world.calls().report(Severity::error, record->handle(),
                                 "its position, rotation or scale is not finite, and is dumped as null");
        }
        listing.add(
            {.id = record->id,
             .parent = record->parent->is_scene_root() ? std::nullopt : std::optional{record->parent->id},
             .name = record->name.text(),
             .active = record->active,
             .pose = record->pose(),
             .world_position = record->world_position(),
             .kind = fields["kind"],
             .components = fields["components"]});
    }
    return listing.finish();
}

}  // namespace tenon
