#include "authoring/plugins/representation.hpp"

#include "authoring/plugins/handle_recorder.hpp"
#include "world/live_world.hpp"

#include <tenon/plugin_access.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// More handles would be cluttered and slow to paint.
constexpr int most_with_handles = 32;

void ask(LiveWorld& world, std::span<Plugin* const> plugins, bool for_handles, const EntityFilter& ignored,
         Representation& result) {
    const CallbackScope nothing_is_freed{world.calls()};
    for (Plugin* plugin : plugins) {
        const RegisteredType& type = world.plugins().type_of(*plugin);
        if ((for_handles ? plugin->enabled() : type.code.represents && !world.playing()) &&
            PluginAccess::is_attached(*plugin) && plugin->entity().active_in_hierarchy() &&
            !(ignored && ignored(plugin->entity()))) {
            world.calls().call(*plugin, for_handles ? "on_handles" : "on_represent", [&] {
                HandleRecorder recorder{*plugin, type, result};
                for_handles ? plugin->on_handles(recorder) : plugin->on_represent(recorder);
            });
        }
    }
}

void ask_for_handles(LiveWorld& world, std::span<const Entity> selected, const EntityFilter& ignored,
                     Representation& result) {
    for (const Entity& entity : std::views::take(selected, most_with_handles)) {
        ask(world, PluginAccess::plugins_of(entity), true, ignored, result);
    }
}

}  // namespace

std::optional<Vec3> Representation::find(const PointHandle& handle) const {
    const auto found = std::ranges::find_if(
        dots, [&](const Dot& dot) { return dot.entity == handle.entity && dot.path == handle.path; });
    return found == dots.end() || handle.path.empty() ? std::nullopt : std::optional{found->position};
}

void Representation::add_line(const Mat4& matrix, std::span<const Vec3> positions, LineStyle style) {
    Line line{.color = style.color};
    for (const Vec3& position : positions) {
        line.positions.emplace_back(matrix * Vec4{position, 1});
    }
    if (line.positions.size() > 1 && std::ranges::all_of(line.positions, is_finite)) {
        line.positions.insert(line.positions.end(), style.closed ? 1 : 0, line.positions.front());
        lines.push_back(std::move(line));
    }
}

void Representation::add_box(const Mat4& matrix, Color tint) {
    constexpr Vec3 up{0, 1, 0};
    constexpr std::array base{Vec3{-0.5F, -0.5F, -0.5F}, Vec3{0.5F, -0.5F, -0.5F}, Vec3{0.5F, -0.5F, 0.5F},
                              Vec3{-0.5F, -0.5F, 0.5F}};
    add_line(matrix, base, {.color = tint, .closed = true});
    add_line(glm::translate(matrix, up), base, {.color = tint, .closed = true});
    for (const Vec3& corner : base) {
        add_line(matrix, std::array{corner, corner + up}, {.color = tint});
    }
}

Representation represent(LiveWorld& world, const EntityFilter& ignored, std::span<const Entity> selected) {
    std::vector<Plugin*> plugins;
    for (const auto& [name, schema] : world.registry().schema().types()) {
        if (const PluginType& type = world.registry().find(name)->code; type.represents && !world.playing()) {
            plugins.append_range(world.plugins().instances(type.key));
        }
    }
    Representation result;
    ask(world, plugins, false, ignored, result);
    ask_for_handles(world, selected, ignored, result);
    return result;
}

std::vector<Grip> grips_of(LiveWorld& world, const EntityFilter& ignored, std::span<const Entity> selected) {
    Representation result;
    ask_for_handles(world, selected, ignored, result);
    return std::move(result.grips);
}

Representation represent(const Entity& entity) {
    Representation result;
    for (const bool for_handles : {false, true}) {
        if (const HierarchyNode node{entity}; node) {
            ask(node.world(), PluginAccess::plugins_of(entity), for_handles, {}, result);
        }
    }
    return result;
}

}  // namespace tenon
