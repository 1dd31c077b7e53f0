#include "authoring/plugins/representation.hpp"

#include "authoring/plugins/attribute_paths.hpp"
#include "world/live_world.hpp"

#include <tenon/editor_representation.hpp>
#include <tenon/plugin_access.hpp>

#include <algorithm>

namespace tenon {
namespace {

class RepresentationRecorder final : public EditorRepresentation {
public:
    RepresentationRecorder(Plugin& plugin, const RegisteredType& type, Representation& result)
        : plugin_(&plugin), type_(&type), result_(&result), matrix_(plugin.transform().world_matrix()) {}

    void icon(std::string_view name, Color tint) override {
        result_->icons.push_back(
            {.entity = plugin_->entity(), .name = std::string{name}, .tint = tint, .position = matrix_[3]});
    }

    void points(std::span<const Vec3> positions, Color tint) override {
        for (const Vec3& position : positions) {
            add_dot(position, tint, {});
        }
    }

    void polyline(std::span<const Vec3> positions, LineStyle style) override {
        Representation::Line line{.entity = plugin_->entity(), .color = style.color};
        std::ranges::transform(positions, std::back_inserter(line.positions),
                               [this](const Vec3& each) { return in_world(each); });
        if (line.positions.size() > 1 && std::ranges::all_of(line.positions, is_finite)) {
            line.positions.insert(line.positions.end(), style.closed ? 1 : 0, line.positions.front());
            result_->lines.push_back(std::move(line));
        }
    }

    void handle(const Vec3& attribute, Color tint) override {
        add_handle([&](const AttributePlace& place) { return place.address == &attribute; }, tint);
    }

    void handle_named(std::string_view attribute, Color tint) override {
        add_handle(
            [&](const AttributePlace& place) { return place.path.size() == 1 && place.path[0] == attribute; },
            tint);
    }

private:
    [[nodiscard]] Vec3 in_world(const Vec3& position) const { return matrix_ * Vec4{position, 1}; }

    void add_dot(const Vec3& position, Color tint, FieldPath path) {
        if (is_finite(in_world(position))) {
            result_->dots.push_back({.entity = plugin_->entity(),
                                     .position = in_world(position),
                                     .tint = tint,
                                     .path = std::move(path)});
        }
    }

    template <class Matches>
    void add_handle(Matches matches, Color tint) {
        if (!places_) {
            places_ = attribute_places(*plugin_, *type_);
        }
        const auto place = std::ranges::find_if(*places_, [&](const AttributePlace& each) {
            return each.kind == ValueKind::vec3 && matches(each);
        });
        if (place != places_->end()) {
            FieldPath path{type_->code.is_kind ? "kind" : "components", type_->schema->name};
            path.append_range(place->path);
            add_dot(place->vector, tint, std::move(path));
        }
    }

    Plugin* plugin_;
    const RegisteredType* type_;
    Representation* result_;
    Mat4 matrix_;
    std::optional<std::vector<AttributePlace>> places_;
};

Representation ask(LiveWorld& world, std::vector<Plugin*> plugins, const EntityFilter& ignored) {
    std::erase_if(plugins, [&](const Plugin* plugin) {
        return !world.plugins().type_of(*plugin).code.represents || !PluginAccess::is_attached(*plugin) ||
               !plugin->entity().active_in_hierarchy() || (ignored && ignored(plugin->entity()));
    });
    Representation result;
    const CallbackScope nothing_is_freed{world.calls()};
    for (Plugin* plugin : plugins) {
        world.calls().call(*plugin, "on_represent", [&] {
            RepresentationRecorder recorder{*plugin, world.plugins().type_of(*plugin), result};
            plugin->on_represent(recorder);
        });
    }
    return result;
}

}  // namespace

std::optional<Vec3> Representation::find(const PointHandle& handle) const {
    const auto found = std::ranges::find_if(
        dots, [&](const Dot& dot) { return dot.entity == handle.entity && dot.path == handle.path; });
    return found == dots.end() || handle.path.empty() ? std::nullopt : std::optional{found->position};
}

Representation represent(LiveWorld& world, const EntityFilter& ignored) {
    std::vector<Plugin*> plugins;
    for (const auto& [name, schema] : world.registry().schema().types()) {
        if (const PluginType& type = world.registry().find(name)->code; type.represents && !world.playing()) {
            plugins.append_range(world.plugins().instances(type.key));
        }
    }
    return ask(world, std::move(plugins), ignored);
}

Representation represent(const Entity& entity) {
    const HierarchyNode node{entity};
    return node && !node.world().playing() ? ask(node.world(), PluginAccess::plugins_of(entity), {})
                                           : Representation{};
}

}  // namespace tenon
