// The API for a package that adds a script language, such as tenon.lua. Games do not need this header.
#pragma once

#include <tenon/system.hpp>

#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>

namespace tenon {

struct ScriptPromptSupport;
struct ScriptTestSupport;
struct ScriptToolingSupport;

/// The path and source code of a script.
struct ScriptFile {
    std::string path;  ///< Relative to the project.
    std::string text;

    bool operator==(const ScriptFile&) const = default;
};

/// An error at a line of a script. If a callback throws it, the console's message links to that line.
struct ScriptError : std::runtime_error {
    ScriptError(const std::string& message, std::string path, int line_number)
        : std::runtime_error(message), file(std::move(path)), line(line_number) {}

    std::string file;
    int line;
};

/// A dynamically typed value that can be kept in the save data.
struct ScriptValue {
    using List = std::vector<ScriptValue>;
    using Members = std::vector<std::pair<std::string, ScriptValue>>;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Entity, List, Members> content;
};

/// Gives script languages access to types, attributes and functions by name.
class Reflection {
public:
    /// Returns a number that identifies the world. Unlike the world's address, it is never reused.
    [[nodiscard]] static std::uint64_t serial_of(const World& world);

    /// Returns the name of the plugin's type.
    [[nodiscard]] static std::string_view type_of(const Plugin& plugin);

    /// Returns the key of a registered type, or of a C++ base class of one. Returns nothing for any other
    /// name.
    [[nodiscard]] static std::optional<TypeKey> key_of(const World& world, std::string_view type);

    /// Returns the current name of the component or kind that has or had that name. Any other name is
    /// returned unchanged.
    [[nodiscard]] static std::string_view current_name(const World& world, std::string_view type);

    /// Works like find(), but does not match subclasses.
    [[nodiscard]] static Plugin* find_exactly(Entity entity, TypeKey key, bool for_writing);

    // These work like the templates of Entity and World, but take the type at run time.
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

    /// Saves or loads the plugin's attributes through the archive.
    static void visit_attributes(Plugin& plugin, Archive& archive);

    /// Returns the names of the plugin's actions, such as "Jump" for the action that Entity::call() runs as
    /// "Type.Jump".
    [[nodiscard]] static std::vector<std::string> actions_of(const Plugin& plugin);

    // Systems and functions.

    /// Returns the system with that name, or null if the world has none.
    [[nodiscard]] static SystemPlugin* find_system(const World& world, std::string_view name);
    [[nodiscard]] static SystemPlugin* find_system(const World& world, TypeKey key);
    [[nodiscard]] static std::vector<std::string> system_names(const World& world);

    /// Returns the function names of each built-in system. They are known before there is a world.
    [[nodiscard]] static const std::map<std::string, std::vector<std::string>>& built_in_functions();

    [[nodiscard]] static std::span<const FunctionType> functions_of(const Plugin& plugin);

    /// Returns a function's signature, such as `Door.open_to(degrees: float) -> bool`.
    [[nodiscard]] static std::string signature_of(const Plugin& plugin, const FunctionType& function);

    /// Runs one of the plugin's functions. Throws a CallError if the call is rejected, or if the function
    /// fails.
    static void call(Plugin& plugin, const FunctionType& function, FunctionCall& call);

    /// Works like Plugin::start_timer(), but throws a CallError instead of logging an error. If the timer
    /// calls a function, pass that function and the source of its arguments. Otherwise pass null for both.
    static void start_timer(Plugin& plugin, std::string_view name, float seconds, const TimerOptions& options,
                            const FunctionType* function, FunctionCall* arguments);

    // These work like Store::get() and Store::set(), for a value that has no C++ type.
    [[nodiscard]] static ScriptValue stored(const World& world, std::string_view key);
    static void store(World& world, std::string_view key, const ScriptValue& value);

    // These work like Saves::save() and Saves::fields(), likewise.

    static bool save_game(World& world, std::string_view slot, const ScriptValue& fields);
    [[nodiscard]] static ScriptValue saved_fields(World& world, std::string_view slot);

    /// Returns true if a call that runs too long should be stopped as an infinite loop. Returns false in an
    /// exported game, and if the project's `loop_seconds` is 0.
    [[nodiscard]] static bool ends_endless_loops();

    /// Returns a suggestion such as "; did you mean 'speed'?", or an empty string if no name is similar.
    [[nodiscard]] static std::string suggestion(std::string_view typed, std::span<const std::string> names);

    /// Returns the names of the registered components and kinds.
    [[nodiscard]] static std::vector<std::string> type_names(const World& world);
};

/// The editing commands that `tenon script` offers to a script. The script's changes to the world are also
/// written to the scenes. Paths are relative to the project. A command that fails throws a
/// std::runtime_error.
class Authoring {
public:
    [[nodiscard]] virtual World& world() = 0;

    /// Returns the script's command-line arguments.
    [[nodiscard]] virtual std::span<const std::string> arguments() const = 0;
    virtual void print(std::string_view line) = 0;

    /// Returns the sorted paths of the assets whose paths end with `ending`.
    [[nodiscard]] virtual std::vector<std::string> files(std::string_view ending) = 0;

    /// Opens a scene or a prefab. It first closes the one that was open, and keeps its changes.
    virtual void open(const std::string& path) = 0;

    /// Creates and opens an empty scene. It first closes the scene or prefab that was open, and keeps its
    /// changes.
    virtual void create_scene(const std::string& path) = 0;

    /// Duplicates an entity, and returns the copy.
    virtual Entity duplicate(Entity entity) = 0;

    /// Saves the entities as a prefab, and returns the instance that replaces them.
    virtual Entity create_prefab(std::span<const Entity> entities, const std::string& path) = 0;

    /// Turns an instance into ordinary entities. If `completely` is true, nested instances are unpacked too.
    virtual void unpack(Entity instance, bool completely) = 0;

    /// Makes an instance use another prefab.
    virtual void switch_prefab(Entity instance, const AssetRef& prefab) = 0;

    /// Reverts all overrides of an instance.
    virtual void revert(Entity instance) = 0;

    /// Applies the overrides of an instance to its prefab. An override that cannot be applied gives a
    /// warning.
    virtual void apply(Entity instance) = 0;

    /// Returns the prefab of an instance, or an empty reference if the entity is not the root of an instance.
    [[nodiscard]] virtual AssetRef prefab_of(Entity entity) = 0;

protected:
    ~Authoring() = default;
};

/// The entry points of a script language. Register it with TENON_SCRIPT_LANGUAGE.
struct ScriptLanguage {
    std::string_view extension;  ///< The file extension of its scripts, with the dot.

    /// Called with all of the project's scripts in this language, whenever one of them has changed. It
    /// registers the types that they define, and returns the errors of the scripts that failed.
    std::vector<ScriptError> (*define_types)(std::span<const ScriptFile> files,
                                             Registrar& registrar) = nullptr;

    /// Runs a script for `tenon script`. Throws a ScriptError if the script fails.
    void (*run_tool)(const ScriptFile& script, std::span<const ScriptFile> files,
                     Authoring& authoring) = nullptr;

    // Each of these is null if the language does not have the feature.

    const ScriptTestSupport* tests = nullptr;       ///< Runs gameplay tests. See script_tests.hpp.
    const ScriptPromptSupport* prompt = nullptr;    ///< Runs lines in the Console. See script_prompt.hpp.
    const ScriptToolingSupport* tooling = nullptr;  ///< Informs code editors. See script_tooling.hpp.
};

}  // namespace tenon

/// Registers a ScriptLanguage that has static storage.
#define TENON_SCRIPT_LANGUAGE(language) TENON_DETAIL_REGISTER(add_script_language(language))
