// An instance of a component or system that a script defines. Its attributes are stored here, because the
// engine loads them before there is a world, and so before there is a Lua machine. Its other fields are
// stored in its `self` table.
#pragma once

#include "types/definition.hpp"

#include <tenon/plugin.hpp>

namespace tenon::lua {

class ScriptInstance {
public:
    /// `plugin` is the object that this is part of.
    ScriptInstance(Plugin& plugin, std::shared_ptr<const Definition> definition)
        : plugin_(&plugin), definition_(std::move(definition)), attributes_(definition_->defaults) {}
    ScriptInstance(const ScriptInstance&) = delete;
    ScriptInstance& operator=(const ScriptInstance&) = delete;

    [[nodiscard]] Plugin& plugin() const { return *plugin_; }
    [[nodiscard]] const Definition& definition() const { return *definition_; }

    void serialize(Archive& archive);
    void serialize_state(Archive& archive);

    /// Returns the machine, and creates `self` on first use. Another script may need it before on_attach.
    Machine& machine();

    /// A field of an earlier version of the script would hide an attribute that now has its name.
    void clear_fields_that_hide_attributes() const;

    /// Pushes the `self` table. Returns false and pushes nothing if the instance belongs to another machine.
    bool push_self(lua_State* lua);

    /// Pushes the member with this name from the type's table. Returns false if it is nil.
    bool push_member(lua_State* lua, std::string_view name) const;

    /// Returns null if there is no attribute with this name.
    [[nodiscard]] AttributeValue* find_attribute(std::string_view name);

    /// Pushes the handle of the instance's entity, or nil.
    void push_entity(lua_State* lua);

    /// Returns whether that is the address of the `self` table.
    [[nodiscard]] bool has_self_at(const void* address) const { return self_ && address == self_address_; }

    /// Pushes a function's arguments, and returns how many.
    using Arguments = std::function<int(lua_State*)>;

    /// Reads a function's first result, which is on top of the stack.
    using ResultReader = std::function<void(lua_State*)>;

    /// Calls the method of that name, if there is one.
    void call(std::string_view method, const Arguments& arguments = {}, const ResultReader& read_result = {});
    void call_with_time(const char* method, float seconds);
    void run(const LuaRef& function, const Arguments& arguments);

    /// The change feeds that the script has opened. They close with the instance.
    std::vector<ChangeFeed> feeds;

protected:
    ~ScriptInstance();

private:
    void adopt_self(std::unique_ptr<LuaRef> self);

    Plugin* plugin_;
    std::shared_ptr<const Definition> definition_;
    std::vector<AttributeValue> attributes_;
    std::unique_ptr<LuaRef> class_;
    std::unique_ptr<LuaRef> self_;
    std::optional<LuaRef> entity_;  // Spares each `self.entity` the search for the handle.
    const void* self_address_ = nullptr;
    const void* entity_address_ = nullptr;
};

/// A plugin that forwards to its script the callbacks that components and systems have in common.
template <class Base>
class ScriptPlugin : public Base, public ScriptInstance {
public:
    explicit ScriptPlugin(std::shared_ptr<const Definition> definition)
        : ScriptInstance(*this, std::move(definition)) {}

    void on_attach() override { call("on_attach"); }
    void on_start() override { call("on_start"); }
    void on_enable() override { call("on_enable"); }
    void on_disable() override { call("on_disable"); }
    void on_update(float seconds) override { call_with_time("on_update", seconds); }
    void on_fixed_update(float seconds) override { call_with_time("on_fixed_update", seconds); }
    void on_late_update(float seconds) override { call_with_time("on_late_update", seconds); }
    void on_stop() override { call("on_stop"); }
    void on_detach() override { call("on_detach"); }

    void on_editor_changed(std::string_view attribute) override {
        call("on_editor_changed", [attribute](lua_State* lua) {
            lua_pushlstring(lua, attribute.data(), attribute.size());
            return 1;
        });
    }
};

}  // namespace tenon::lua
