// For a package that brings a script language, as tenon.lua does. A game needs none of this.
#pragma once

#include <tenon/system.hpp>

#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>

namespace tenon {

struct ScriptFile {
    std::string path;  ///< Relative to the project.
    std::string text;

    bool operator==(const ScriptFile&) const = default;
};

/// Thrown from a callback, it has the console lead to that place.
struct ScriptError : std::runtime_error {
    ScriptError(const std::string& message, std::string path, int line_number)
        : std::runtime_error(message), file(std::move(path)), line(line_number) {}

    std::string file;
    int line;
};

/// What the store can hold.
struct ScriptValue {
    using List = std::vector<ScriptValue>;
    using Members = std::vector<std::pair<std::string, ScriptValue>>;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Entity, List, Members> content;
};

/// Types and attributes by their names.
class Reflection {
public:
    /// Unlike its address, this is never the same for two worlds.
    [[nodiscard]] static std::uint64_t serial_of(const World& world);

    [[nodiscard]] static std::string_view type_of(const Plugin& plugin);

    /// Empty unless that is the name of a registered type, or of a C++ base class of one.
    [[nodiscard]] static std::optional<TypeKey> key_of(const World& world, std::string_view type);

    /// As find(), but never of a subclass.
    [[nodiscard]] static Plugin* find_exactly(Entity entity, TypeKey key, bool for_writing);

    // As the templates of Entity and World.
    [[nodiscard]] static Plugin* find(Entity entity, TypeKey key, bool for_writing) {
        return entity.find_plugin({key}, for_writing);
    }
    [[nodiscard]] static std::vector<Plugin*> find_all(Entity entity, TypeKey key, bool for_writing) {
        return entity.find_plugins({key}, for_writing);
    }
    static Plugin* add(Entity entity, TypeKey key, std::string_view type) {
        return entity.add_plugin(key, type);
    }
    static void remove(Entity entity, TypeKey key) { entity.remove_plugin({key}); }
    [[nodiscard]] static std::vector<Entity> entities_with(Entity top, TypeKey key) {
        return top.subtree_with({key}, SIZE_MAX);
    }
    [[nodiscard]] static std::vector<Entity> entities_with(const World& world, TypeKey key) {
        return world.entities_with_type({key});
    }
    [[nodiscard]] static ChangeFeed watch(World& world, std::vector<TypeId> types) {
        return world.open_feed(std::move(types));
    }
    static void send(Entity entity, const AnyEvent& event) { entity.send_any(event); }
    static void emit(World& world, const AnyEvent& event) { world.emit_any(event); }
    static Subscription listen(Plugin& plugin, std::string_view event, EventHandler handler) {
        return plugin.listen_to(event, nullptr, std::move(handler));
    }

    static void visit_attributes(Plugin& plugin, Archive& archive);

    /// "Jump" for what Entity::call runs as "Type.Jump".
    [[nodiscard]] static std::vector<std::string> actions_of(const Plugin& plugin);

    // Systems and functions.

    /// Null if the world has no system of that name.
    [[nodiscard]] static SystemPlugin* find_system(const World& world, std::string_view name);
    [[nodiscard]] static SystemPlugin* find_system(const World& world, TypeKey key);
    [[nodiscard]] static std::vector<std::string> system_names(const World& world);

    /// The names of the functions of each built-in system, which are known before there is a world.
    [[nodiscard]] static const std::map<std::string, std::vector<std::string>>& built_in_functions();

    [[nodiscard]] static std::span<const FunctionType> functions_of(const Plugin& plugin);

    /// Such as "Door.open_to(degrees: float) -> bool".
    [[nodiscard]] static std::string signature_of(const Plugin& plugin, const FunctionType& function);

    /// Runs one of the plugin's functions. Throws a CallError if the call is refused, or if the function
    /// fails.
    static void call(Plugin& plugin, const FunctionType& function, FunctionCall& call);

    // As Store::get() and set(), for a value that has no C++ type.
    [[nodiscard]] static ScriptValue stored(const World& world, std::string_view key);
    static void store(World& world, std::string_view key, const ScriptValue& value);

    /// Whether a call that runs too long should be ended as an endless loop. False in an exported game, and
    /// where the project's `loop_seconds` is 0.
    [[nodiscard]] static bool ends_endless_loops();

    /// "; did you mean 'speed'?", or nothing.
    [[nodiscard]] static std::string suggestion(std::string_view typed, std::span<const std::string> names);
    [[nodiscard]] static std::vector<std::string> type_names(const World& world);
};

/// What `tenon script` offers a script, whose changes to the world go into the scenes too. Paths are relative
/// to the project. A refusal is thrown as a std::runtime_error.
class Authoring {
public:
    [[nodiscard]] virtual World& world() = 0;
    [[nodiscard]] virtual std::span<const std::string> arguments() const = 0;
    virtual void print(std::string_view line) = 0;

    /// The assets whose paths end so, sorted.
    [[nodiscard]] virtual std::vector<std::string> files(std::string_view ending) = 0;

    /// Each closes the scene or prefab that was open, and keeps its changes.
    virtual void open(const std::string& path) = 0;
    virtual void create_scene(const std::string& path) = 0;

    virtual Entity duplicate(Entity entity) = 0;

    virtual Entity create_prefab(std::span<const Entity> entities, const std::string& path) = 0;
    virtual void unpack(Entity instance, bool completely) = 0;
    virtual void switch_prefab(Entity instance, const AssetRef& prefab) = 0;
    virtual void revert(Entity instance) = 0;
    virtual void apply(Entity instance) = 0;

    /// Empty unless it is the root of an instance.
    [[nodiscard]] virtual AssetRef prefab_of(Entity entity) = 0;

protected:
    ~Authoring() = default;
};

struct ScriptLanguage {
    std::string_view extension;  ///< With its dot.

    /// Is given all such files of the project, whenever one has changed. Registers the types that they
    /// define, and returns what is wrong with the others.
    std::vector<ScriptError> (*define_types)(std::span<const ScriptFile> files,
                                             Registrar& registrar) = nullptr;

    /// Throws a ScriptError if the script fails.
    void (*run_tool)(const ScriptFile& script, std::span<const ScriptFile> files,
                     Authoring& authoring) = nullptr;
};

}  // namespace tenon

/// Registers a ScriptLanguage that has static storage.
#define TENON_SCRIPT_LANGUAGE(language) TENON_DETAIL_REGISTER(add_script_language(language))
