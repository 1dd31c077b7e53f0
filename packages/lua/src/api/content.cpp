// tenon.content: reading models, images, files and colliders, and posing models.
#include "machine/binding.hpp"
#include "machine/libraries.hpp"

#include <tenon/collider_meshes.hpp>
#include <tenon/content.hpp>
#include <tenon/skin_poses.hpp>

namespace tenon::lua {
namespace {

/// Sets `positions` and `indices` in the table on top of the stack. The indices start at 1, as in Lua.
void set_triangles(lua_State* lua, const std::vector<Vec3>& positions, std::vector<std::uint32_t> indices) {
    std::ranges::for_each(indices, [](std::uint32_t& index) { ++index; });
    set_field(lua, "positions", positions);
    set_field(lua, "indices", indices);
}

/// Pushes a list with one table for each item. `fill` sets each table's fields.
template <class Item, class Fill>
Pushed push_tables(lua_State* lua, const std::vector<Item>& items, Fill fill) {
    lua_createtable(lua, static_cast<int>(items.size()), 0);
    for (const auto& [index, item] : std::views::enumerate(items)) {
        lua_newtable(lua);
        fill(item);
        lua_rawseti(lua, -2, index + 1);
    }
    return {};
}

template <class Asset>
std::shared_ptr<const Asset> required(std::shared_ptr<const Asset> loaded) {
    if (!loaded) {
        refuse("the asset's path is empty");
    }
    return loaded;
}

std::string bytes_of(World& world, const AssetRef& asset) {
    Result<std::string> bytes = world.content().bytes(asset);
    if (!bytes) {
        refuse("{}", bytes.error().message);
    }
    return *std::move(bytes);
}

Vec2 size_of_image(World& world, const AssetRef& texture) {
    const std::shared_ptr<const Image> image = required(world.content().image(texture));
    return Vec2(image->width, image->height);
}

Color pixel_of(World& world, const AssetRef& texture, int x, int y) {
    const std::shared_ptr<const Image> image = required(world.content().image(texture));
    if (x < 0 || y < 0 || x >= image->width || y >= image->height) {
        refuse("the image has no pixel at {}, {}: it is {} by {}, counted from 0", x, y, image->width,
               image->height);
    }
    const Pixel& pixel = image->at(x, y);
    const Vec4 channels = Vec4(pixel.r, pixel.g, pixel.b, pixel.a) / 255.0F;
    return {channels.r, channels.g, channels.b, channels.a};
}

Pushed meshes_of(World& world, lua_State* lua, const AssetRef& file) {
    const std::shared_ptr<const Model> model = required(world.content().model(file));
    return push_tables(lua, model->parts, [&](const ModelPart& part) {
        set_triangles(lua, model->rest.positions_of(part), part.mesh->indices);
        set_field(lua, "material", part.material.name);
    });
}

Pushed nodes_of(World& world, lua_State* lua, const AssetRef& file) {
    const std::shared_ptr<const Model> model = required(world.content().model(file));
    return push_tables(lua, model->nodes, [&](const ModelNode& node) {
        set_field(lua, "name", node.name);
        set_field(lua, "parent", node.parent >= 0 ? std::optional{node.parent + 1} : std::nullopt);
        set_field(lua, "position", node.rest.position);
        set_field(lua, "rotation", to_euler_angles(node.rest.rotation));
        set_field(lua, "scale", node.rest.scale);
    });
}

Pushed colliders_in(World& world, lua_State* lua, Vec3 center, Vec3 size) {
    const Bounds region{.min = center - (size / 2.0F), .max = center + (size / 2.0F)};
    return push_tables(lua, collider_meshes(world, region), [lua](const ColliderMesh& mesh) {
        set_triangles(lua, mesh.vertices, mesh.indices);
        set_field(lua, "entity", mesh.entity);
        set_field(lua, "collider", mesh.collider);
        set_field(lua, "is_static", mesh.is_static);
    });
}

/// `poses` maps node names to tables, for the nodes that are not in their rest pose. If `poses` is nil, the
/// pose is cleared.
void set_model_pose(World& world, lua_State* lua, Entity entity, Any poses) {
    if (poses.is_nil()) {
        world.skin_poses().clear_pose(entity);
        return;
    }
    const auto* renderer = entity.read<MeshRenderer>();
    const std::shared_ptr<const Model> model =
        renderer != nullptr ? world.content().drawn_model(*renderer) : nullptr;
    if (!model) {
        refuse("the entity draws no model");
    }
    std::vector<NodePose> nodes{std::from_range, std::views::transform(model->nodes, &ModelNode::rest)};
    const StackScope scope{lua};
    push_table(lua, poses.index);
    const int table = lua_gettop(lua);
    push_sorted_keys(lua, table);
    for (const std::string& name : read_as<std::vector<std::string>>(lua, -1)) {
        const auto index = model->find_node(name);
        if (!index) {
            refuse("the model has no node '{}'", name);
        }
        const StackScope node_scope{lua};
        push_field(lua, table, name);
        const Options options{read_as<Any>(lua, -1), {"position", "rotation", "scale"}};
        NodePose& pose = nodes[*index];
        options.take("position", pose.position);
        options.take("scale", pose.scale);
        if (const auto angles = options.get<std::optional<Vec3>>("rotation")) {
            pose.rotation = from_euler_angles(*angles);
        }
    }
    world.skin_poses().set_pose(entity, model, model->pose(nodes));
}

}  // namespace

void open_content(lua_State* lua) {
    const Section section{lua, "content"};
    bind<bytes_of>(lua, "bytes");
    bind<size_of_image>(lua, "image_size");
    bind<pixel_of>(lua, "pixel");
    bind<meshes_of>(lua, "meshes");
    bind<nodes_of>(lua, "nodes");
    bind<set_model_pose>(lua, "set_pose");
    bind<colliders_in>(lua, "collider_meshes");
}

}  // namespace tenon::lua
