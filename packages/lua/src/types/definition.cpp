#include "types/definition.hpp"

#include "machine/binding.hpp"
#include "machine/libraries.hpp"
#include "saving/script_state.hpp"
#include "tasks/tweens.hpp"
#include "types/attribute_declarations.hpp"
#include "types/data_types.hpp"
#include "types/function_declarations.hpp"
#include "types/script_component.hpp"
#include "types/script_system.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::lua {
namespace {

/// The registry key of a list to which each declaration adds {class, description, file, line, is_system}.
constexpr const char* declarations_key = "tenon.declarations";

constexpr ScriptSaveSupport save_support{.name = "lua",
                                         .save = &save_script_state,
                                         .restore = &restore_script_state,
                                         .field_target = &self_field_target};

std::string class_key(std::string_view file, std::string_view name, bool is_system) {
    return std::format("{}:{}{}", file, name, is_system ? ":system" : "");
}

template <bool IsSystem>
Pushed declare_type(lua_State* lua, Any description) {
    const Machine& machine = Machine::of(lua);
    if (!machine.loading() || description.type() != LUA_TTABLE ||
        push_field(lua, description.index, "name") != LUA_TSTRING) {
        refuse(R"(define a type at the top of its file, as in local Door = tenon.{} {{ name = "Door" }})",
               IsSystem ? "system" : "component");
    }
    const auto name = read_as<std::string>(lua, -1);
    const ScriptError place = machine.locate(lua, "");
    lua_newtable(lua);
    const Any functions = read_as<Any>(lua, -1);
    const StackScope scope{lua};
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, classes_key);
    set_field(lua, class_key(place.file, name, IsSystem).c_str(), functions);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, declarations_key);
    lua_newtable(lua);
    set_field(lua, "class", functions);
    set_field(lua, "description", description);
    set_field(lua, "file", place.file);
    set_field(lua, "line", place.line);
    set_field(lua, "is_system", IsSystem);
    lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
    return {};
}

bool has_function(const Any& functions, std::string_view name) {
    const StackScope scope{functions.lua};
    return push_field(functions.lua, functions.index, name) == LUA_TFUNCTION;
}

/// Short callback names are not checked, because on_stomp is not a typo for on_stop.
void refuse_misspelled_callbacks(const Any& functions, bool is_system) {
    static const std::vector<std::string> of_systems{
        "on_begin_frame", "on_begin_step", "on_fixed_update", "on_simulate",       "on_update", "on_animate",
        "on_late_update", "on_end_frame",  "on_statistics",   "on_editor_changed", "on_render"};
    static const std::vector<std::string> of_components{
        "on_update",          "on_fixed_update",      "on_late_update",
        "on_contact_began",   "on_contact_persisted", "on_contact_ended",
        "on_trigger_entered", "on_trigger_exited",    "on_clip_event",
        "on_editor_changed"};
    const std::vector<std::string>& callbacks = is_system ? of_systems : of_components;
    lua_State* const lua = functions.lua;
    const StackScope scope{lua};
    for (lua_pushnil(lua); lua_next(lua, functions.index) != 0; lua_pop(lua, 1)) {
        const std::string name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (const std::string guess = Reflection::suggestion(name, callbacks);
            name.starts_with("on_") && !guess.empty() && !std::ranges::contains(callbacks, name)) {
            refuse("the engine never calls '{}'{}", name, guess);
        }
    }
}

/// Lists the type's own functions, so that a named timer can call them.
void add_methods(Definition& definition, const Any& functions) {
    lua_State* const lua = functions.lua;
    const StackScope scope{lua};
    push_sorted_keys(lua, functions.index);
    for (lua_Integer place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; ++place, lua_pop(lua, 1)) {
        if (lua_type(lua, -1) == LUA_TSTRING && has_function(functions, lua_tostring(lua, -1))) {
            const auto name = read_as<std::string>(lua, -1);
            definition.hints.methods.push_back({.name = name, .run = [name](Plugin& plugin) {
                                                    dynamic_cast<ScriptInstance&>(plugin).call(name);
                                                }});
        }
    }
}

void read_system_hints(const Options& options, SystemHints& hints) {
    for (const auto& [option, neighbors] : {std::pair{"before", &hints.before}, {"after", &hints.after}}) {
        for (std::string& name : options.get<std::vector<std::string>>(option)) {
            neighbors->push_back({.name = std::move(name)});
        }
    }
    options.take("before_components", hints.before_components);
    options.take("draws_in_edit_mode", hints.draws_in_edit_mode);
}

void read_description(Definition& definition, const Any& description, const Any& functions) {
    const Options options =
        definition.is_system
            ? Options{description,
                      {"name", "attributes", "functions", "before", "after", "before_components",
                       "runs_in_edit_mode", "draws_in_edit_mode", "not_saved"}}
            : Options{description,
                      {"name", "menu", "attributes", "actions", "functions", "formerly", "icon",
                       "runs_in_edit_mode", "not_saved"}};
    read_system_hints(options, definition.hints.system);
    options.take("name", definition.name);
    if (!is_identifier(definition.name)) {
        refuse("a type cannot be called '{}': its name must be one word, such as MovingPlatform",
               definition.name);
    }
    definition.key = tenon::detail::key_of((definition.is_system ? "lua system:" : "lua:") + definition.name);
    definition.menu = options.get("menu", "Scripts/" + definition.name);
    options.take("formerly", definition.hints.former_names);
    options.take("icon", definition.hints.icon);
    options.take("runs_in_edit_mode", definition.hints.runs_in_edit_mode);
    options.take("not_saved", definition.hints.not_saved);
    refuse_misspelled_callbacks(functions, definition.is_system);
    add_methods(definition, functions);
    add_attributes(definition, description.lua, description.index);
    for (const TypeHints::Attribute& attribute : definition.hints.attributes) {
        if (has_function(functions, attribute.name)) {
            refuse("'{}' is both an attribute and a function; rename one", attribute.name);
        }
    }
    add_functions(definition, description);
    for (const FunctionType& function : definition.hints.functions) {
        if (!has_function(functions, function.name)) {
            refuse("'functions' lists '{1}', but there is no function {0}:{1}()", definition.name,
                   function.name);
        }
    }
    for (const std::string& action : options.get<std::vector<std::string>>("actions")) {
        if (!has_function(functions, action)) {
            refuse("the action '{1}' needs a function {0}:{1}()", definition.name, action);
        }
        definition.hints.actions.push_back({.name = action, .run = [action](Plugin& plugin) {
                                                static_cast<ScriptComponent&>(plugin).call(action);
                                            }});
    }
}

template <class Instance>
PluginType plugin_type_of(const std::shared_ptr<const Definition>& definition, const Any& functions) {
    const auto has = [&](auto... names) { return (has_function(functions, names) || ...); };
    return {
        .name = definition->name,
        .key = definition->key,
        .menu_path = definition->menu,
        .source_file = definition->file,
        .source_line = definition->line,
        .size = sizeof(Instance),
        .alignment = alignof(Instance),
        .construct = [](void* memory, const void* context) -> Plugin* {
            return ::new (memory) Instance{static_cast<const Definition*>(context)->shared_from_this()};
        },
        .serialize = [](Plugin& plugin,
                        Archive& archive) { static_cast<Instance&>(plugin).serialize(archive); },
        .serialize_state = [](Plugin& plugin,
                              Archive& archive) { static_cast<Instance&>(plugin).serialize_state(archive); },
        .describe =
            [](const Plugin& prototype, TypeHints& hints) {
                hints = static_cast<const Instance&>(prototype).definition().hints;
            },
        .context = definition,
        .revision = definition->sources->revision_of(definition->file) ^
                    std::hash<std::string>{}(std::format("{}:{}", definition->file, definition->line)),
        .keeps_timers = true,
        .saves = &save_support,
        .attaches = true,
        .starts = has("on_start"),
        .enables = has("on_enable", "on_disable"),
        .updates = has("on_update"),
        .fixed_updates = has("on_fixed_update"),
        .late_updates = has("on_late_update"),
        .stops = true,
        .detaches = true,
        .hears_physics = has("on_contact_began", "on_contact_persisted", "on_contact_ended",
                             "on_trigger_entered", "on_trigger_exited", "on_sleep", "on_wake"),
    };
}

SystemType system_type_of(const std::shared_ptr<const Definition>& definition, const Any& functions) {
    const auto has = [&](std::string_view name) { return has_function(functions, name); };
    return {.plugin = plugin_type_of<ScriptSystem>(definition, functions),
            .phases = {has("on_begin_frame"), has("on_begin_step"), has("on_fixed_update"),
                       has("on_simulate"), has("on_update"), has("on_animate"), has("on_late_update"),
                       has("on_end_frame")},
            .draws = true,
            .renders = true};
}

/// Registers the type whose declaration is on top of the stack.
void register_declared(lua_State* lua, const std::shared_ptr<const Sources>& sources, Registrar& registrar,
                       std::vector<ScriptError>& errors) {
    const StackScope scope{lua};
    const int declaration = lua_gettop(lua);
    const auto field = [&](const char* name) {
        push_field(lua, declaration, name);
        return read_as<Any>(lua, -1);
    };
    const auto definition = std::make_shared<Definition>();
    definition->sources = sources;
    read(lua, field("file").index, definition->file);
    read(lua, field("line").index, definition->line);
    read(lua, field("is_system").index, definition->is_system);
    try {
        Machine::of(lua).require(lua, *sources->find(definition->file));
    } catch (const ScriptError&) {
        return;  // The rest of the file failed, and that error has been reported.
    }
    try {
        read_description(*definition, field("description"), field("class"));
        definition->is_system
            ? registrar.add_system(system_type_of(definition, field("class")))
            : registrar.add_type(plugin_type_of<ScriptComponent>(definition, field("class")));
    } catch (const std::runtime_error& error) {
        errors.emplace_back(error.what(), definition->file, definition->line);
    }
}

}  // namespace

void push_class(lua_State* lua, const Definition& definition) {
    Machine::of(lua).require(lua, *definition.sources->find(definition.file));
    lua_pop(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, classes_key);
    if (push_field(lua, -1, class_key(definition.file, definition.name, definition.is_system)) !=
        LUA_TTABLE) {
        throw ScriptError{"the script did not define this type when it ran again", definition.file,
                          definition.line};
    }
    lua_remove(lua, -2);
}

std::vector<ScriptError> define_types(std::span<const ScriptFile> files, Registrar& registrar) {
    const auto defines = [](const ScriptFile& file) {
        return file.text.contains("tenon.component") || file.text.contains("tenon.system") ||
               file.text.contains("tenon.data");
    };
    if (std::ranges::none_of(files, defines)) {
        return {};
    }
    const auto sources = std::make_shared<const Sources>(files);
    const auto machine = std::make_shared<Machine>(sources, nullptr);
    lua_State* const lua = machine->lua();
    std::vector<ScriptError> errors;
    for (const ScriptFile& file : std::views::filter(sources->files(), defines)) {
        const StackScope scope{lua};
        try {
            machine->require(lua, file);
        } catch (const ScriptError& error) {
            errors.push_back(error);
        }
    }
    register_data_types(lua, registrar, errors);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, declarations_key);
    const auto count = static_cast<lua_Integer>(lua_rawlen(lua, -1));
    for (lua_Integer place = 1; place <= count; ++place, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, place);
        register_declared(lua, sources, registrar, errors);
    }
    return errors;
}

void open_definitions(lua_State* lua) {
    bind<declare_type<false>>(lua, "component");
    bind<declare_type<true>>(lua, "system");
}

}  // namespace tenon::lua
