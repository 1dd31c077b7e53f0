#include "document/listing.hpp"

#include "document/codec.hpp"

namespace tenon {
namespace {

Value with_joined_references(const Value& value) {
    return map_references(value, [](const Value& reference) {
        const std::optional<Id> id = decode_entity_ref(reference);
        return id ? encode_entity_ref(to_string(*id)) : reference;
    });
}

Value encode_or_null(const Vec3& vector) {
    return is_finite(vector) ? encode(vector + 0.0F) : Value::null();  // Adding 0 turns -0 into 0.
}

}  // namespace

void Listing::add(const ListedEntity& entity) {
    // Shape::components keeps the keys in the order given.
    entities_.push_back(make_object(
        {
            {"id", Value::string(to_string(entity.id))},
            {"parent", entity.parent ? Value::string(to_string(*entity.parent)) : Value::null()},
            {"name", Value::string(entity.name)},
            {"active", Value::boolean(entity.active)},
            {"position", encode_or_null(entity.pose.position)},
            {"rotation", encode_or_null(entity.pose.angles)},
            {"scale", encode_or_null(entity.pose.scale)},
            {"world_position", encode_or_null(entity.world_position)},
            {"kind", entity.kind.members().empty() ? Value{} : with_joined_references(entity.kind)},
            {"components",
             entity.components.is_object() ? with_joined_references(entity.components) : Value::object()},
        },
        Shape::components));
}

Value Listing::finish() {
    return make_object({{"entities", Value::array(entities_)}});
}

Value list_scene(const ResolvedScene& scene) {
    Listing listing;
    std::vector<Mat4> ancestors{Mat4{1}};
    scene.walk(std::nullopt, [&](const ResolvedEntity& entity, int depth) {
        const Pose pose = decode_pose(entity.fields);
        ancestors.resize(static_cast<std::size_t>(depth) + 1);
        ancestors.push_back(ancestors.back() * to_matrix(pose));
        listing.add({.id = entity.id,
                     .parent = entity.parent(),
                     .name = entity.name(),
                     .active = entity.active(),
                     .pose = pose,
                     .world_position = ancestors.back()[3],
                     .kind = entity.fields["kind"],
                     .components = entity.fields["components"]});
    });
    return listing.finish();
}

}  // namespace tenon
