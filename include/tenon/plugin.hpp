// The base classes of a project's own code.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/physics.hpp>
#include <tenon/world.hpp>

#include <cstdint>
#include <string_view>

namespace tenon {

/// What components and kinds of entity share. Derive from ComponentPlugin or EntityPlugin instead.
///
/// The engine makes each instance with the default constructor, applies the saved values, and only then
/// binds it: entity(), transform() and world() are usable from on_attach to on_detach. All callbacks run on
/// one thread. One that throws disables its instance.
class Plugin {
public:
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;
    virtual ~Plugin() = default;

    /// Bound to its entity, in edit mode or in play. The rest of its scene is loaded by then.
    virtual void on_attach() {}

    /// Play began, or this was attached during play. An inactive entity starts when it becomes active.
    virtual void on_start() {}

    virtual void on_update(float /*seconds*/) {}
    virtual void on_fixed_update(float /*seconds*/) {}

    /// Each frame, after physics has moved things.
    virtual void on_late_update(float /*seconds*/) {}

    /// Play ended, or this is being detached during play. Follows each on_start once.
    virtual void on_stop() {}

    /// Removed, destroyed with its entity, or replaced by a reload.
    virtual void on_detach() {}

    /// The editor wrote that attribute, outside play. What this writes joins the same undo step.
    virtual void on_editor_changed(std::string_view /*attribute*/) {}

    [[nodiscard]] Entity entity() const;
    [[nodiscard]] Transform& transform() const { return *transform_; }
    [[nodiscard]] World& world() const;
    [[nodiscard]] const Input& input() const { return world().input(); }

    /// Safe to use in edit mode, and with no physics backend.
    [[nodiscard]] Physics& physics() const;

    /// Writes to the console, naming this entity. An error makes `tenon run` exit with 1.
    void log_info(std::string_view message) const;
    void log_warning(std::string_view message) const;
    void log_error(std::string_view message) const;

private:
    friend class ComponentPlugin;
    friend class EntityPlugin;
    friend struct PluginState;

    Plugin() = default;

    Transform* transform_ = nullptr;
    std::uint32_t type_index_ = 0;
    std::uint32_t flags_ = 0;
};

/// Something that any entity can have, one of each type. Register it with TENON_COMPONENT.
class ComponentPlugin : public Plugin {
protected:
    ComponentPlugin() = default;
};

/// What an entity is; it has one at most, which goes before its components. Register it with TENON_KIND.
class EntityPlugin : public Plugin {
protected:
    EntityPlugin() = default;
};

}  // namespace tenon
