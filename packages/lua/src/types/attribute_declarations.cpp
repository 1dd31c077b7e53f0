#include "types/attribute_declarations.hpp"

#include "types/data_types.hpp"
#include "values/attribute_values.hpp"
#include "values/curves.hpp"

#include <tenon/asset.hpp>
#include <tenon/call_list.hpp>
#include <tenon/curve.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

namespace tenon::lua {
namespace {

enum class Container : std::uint8_t { none, list, map, optional };

template <class T>
AttributeValue hold_in(Container container) {
    switch (container) {
    case Container::list:
        return hold<std::vector<T>>();
    case Container::map:
        return hold<std::map<std::string, T>>();
    case Container::optional:
        return hold<std::optional<T>>();
    default:
        return hold<T>();
    }
}

AttributeValue hold_declared_in(Container container, AttributeValue element) {
    switch (container) {
    case Container::list:
        return hold_list_of(std::move(element));
    case Container::map:
        return hold_map_of(std::move(element));
    case Container::optional:
        return hold_optional_of(std::move(element));
    default:
        return element;
    }
}

struct AttributeType {
    std::string_view name;
    AttributeValue (*make)(Container);
};

template <class T>
constexpr AttributeType named(std::string_view name) {
    return {.name = name, .make = &hold_in<T>};
}

constexpr std::array attribute_types{
    named<bool>("boolean"),       named<double>("number"),      named<int>("integer"),
    named<std::string>("string"), named<Vec2>("vec2"),          named<Vec3>("vec3"),
    named<Vec4>("vec4"),          named<Color>("color"),        named<EntityRef>("entity"),
    named<AssetRef>("asset"),     named<SceneRef>("scene"),     named<PrefabRef>("prefab"),
    named<MeshRef>("mesh"),       named<TextureRef>("texture"), named<MaterialRef>("material"),
    named<SoundRef>("sound"),     named<FontRef>("font"),       named<glm::ivec2>("ivec2"),
    named<glm::ivec3>("ivec3"),   named<Curve>("curve"),        named<Gradient>("gradient"),
    named<CallList>("calls"),
};

constexpr std::array<std::string_view, 11> reserved_names{"entity",   "enabled",     "exists",   "reloading",
                                                          "after",    "every",       "listen",   "cancel",
                                                          "log_info", "log_warning", "log_error"};

/// Whether the value at `index` is a table that represents a list or a map.
bool is_collection(lua_State* lua, int index) {
    return lua_istable(lua, index) && curve_kind_at(lua, index).empty();
}

/// Pushes the first item of a list, or the value under the first key of a map. Returns whether it is a map.
bool push_first_element(lua_State* lua, int table) {
    table = lua_absindex(lua, table);
    push_sorted_keys(lua, table);
    const bool is_map = lua_rawgeti(lua, -1, 1) == LUA_TSTRING;
    lua_rawget(lua, table);
    return is_map;
}

std::string type_like(lua_State* lua, int index) {
    if (const auto* vector = userdata_at<Vector>(lua, index)) {
        return kind_of(*vector);
    }
    if (is_collection(lua, index)) {
        const StackScope scope{lua};
        push_first_element(lua, index);
        return !is_collection(lua, -1) ? type_like(lua, -1) : "";
    }
    return lua_istable(lua, index) ? curve_kind_at(lua, index)
           : lua_isnil(lua, index) ? ""
                                   : luaL_typename(lua, index);
}

/// The options choose the container. If they do not, it is inferred from the default value. `is_table` is
/// true for a type whose single value is itself written as a table.
Container container_of(const Options& options, const Any& given, bool is_table, bool is_optional) {
    const StackScope scope{given.lua};
    const bool collects = !is_table && is_collection(given.lua, given.index);
    const bool has_named_keys = collects && push_first_element(given.lua, given.index);
    const auto list = options.get<std::optional<bool>>("list");
    const bool is_map = options.get("map", has_named_keys && !list && !is_optional &&
                                               options.get<std::string>("type").empty());
    const bool is_list = list.value_or(collects && !is_map);
    if (std::ranges::count(std::array{is_optional, is_map, is_list}, true) > 1) {
        refuse("it can be only one of a list, a map and an optional");
    }
    return is_list       ? Container::list
           : is_map      ? Container::map
           : is_optional ? Container::optional
                         : Container::none;
}

/// Returns the `name` of an enum or a struct, or else the attribute's name in PascalCase.
std::string declared_type_name(const Any& table, std::string_view attribute) {
    std::string name = spelled_out(attribute);
    std::erase(name, ' ');
    Options{table, {"name"}}.take("name", name);
    if (!is_identifier(name)) {
        refuse("its type cannot be called '{}': give it a 'name' of one word", name);
    }
    return name;
}

/// `entry` is a name, or a table such as { "run", label = "Sprint" }.
Enumerator read_enumerator_declaration(const Any& entry) {
    const StackScope scope{entry.lua};
    Enumerator enumerator;
    if (entry.type() == LUA_TTABLE) {
        const Options options{entry, {"label", "formerly"}};
        options.take("label", enumerator.title);
        options.take("formerly", enumerator.former_names);
        lua_rawgeti(entry.lua, entry.index, 1);
    } else {
        push(entry.lua, entry);
    }
    enumerator.name = lua_type(entry.lua, -1) == LUA_TSTRING ? lua_tostring(entry.lua, -1) : "";
    if (!is_identifier(enumerator.name)) {
        refuse(R"(each value of an enum should be one word in quotes, as in enum = {{ "idle", "walk" }})");
    }
    return enumerator;
}

AttributeValue declare_enum(const Any& table, std::string_view attribute) {
    lua_State* const lua = table.lua;
    const StackScope scope{lua};
    if (table.type() != LUA_TTABLE || lua_rawlen(lua, table.index) == 0) {
        refuse(R"('enum' should list its values, as in enum = {{ "idle", "walk" }})");
    }
    std::vector<Enumerator> enumerators;
    std::set<std::string> names;
    for (lua_Integer place = 1; lua_rawgeti(lua, table.index, place) != LUA_TNIL; ++place, lua_pop(lua, 1)) {
        Enumerator& added = enumerators.emplace_back(read_enumerator_declaration(read_as<Any>(lua, -1)));
        added.value = place - 1;
        if (!names.insert(added.name).second) {
            refuse("the enum has the value '{}' twice", added.name);
        }
    }
    return hold_enum(declared_type_name(table, attribute), std::move(enumerators));
}

/// Reads one declaration, with the structs that are nested in it.
class DeclarationReader {
public:
    explicit DeclarationReader(DeclarationUse use) : use_(use) {}

    /// `entry` is a table such as { "speed", 5, min = 0 }. `outer` is the path of the struct that it is in.
    Declaration read_named(const Any& entry, const std::string& outer, int depth) {
        lua_State* const lua = entry.lua;
        const StackScope scope{lua};
        if (entry.type() != LUA_TTABLE || lua_rawgeti(lua, entry.index, 1) != LUA_TSTRING) {
            refuse(R"(each {} should be a table of its name and its default, as in {{ "speed", 5 }})",
                   noun(depth));
        }
        const auto name = read_as<std::string>(lua, -1);
        try {
            lua_rawgeti(lua, entry.index, 2);
            return read(entry, read_as<Any>(lua, -1),
                        {.name = name, .path = outer + '.' + name, .depth = depth});
        } catch (const Mismatch& mismatch) {
            refuse("the default of '{}' {}", name, mismatch.what());
        } catch (const std::runtime_error& error) {
            refuse("in the {} '{}', {}", noun(depth), name, error.what());
        }
    }

    struct Position {
        std::string name;
        std::string path;
        int depth = 0;
    };

    Declaration read(const Any& entry, const Any& given, const Position& position) {
        const Options options{entry,
                              {"type", "data", "asset", "enum", "struct", "list", "map", "optional", "label",
                               "tooltip", "heading", "min", "max", "step", "multiline", "translated",
                               "formerly"}};
        if (use_ == DeclarationUse::data_attribute && options.get<std::string>("type") == "entity") {
            refuse("a data asset belongs to no scene, so it cannot refer to an entity");
        }
        Declaration declared{.name = position.name};
        const bool is_optional = options.get("optional", false);
        declared.may_be_nil = is_optional && use_ == DeclarationUse::parameter && position.depth == 0;
        declared.value = make_value(entry, options, given, position, is_optional && !declared.may_be_nil);
        if (!given.is_nil()) {
            read_value(given.lua, given.index, *declared.value.type, declared.value.get());
        }
        AttributeHints& hints = declared.hints;
        options.take("label", hints.label);
        options.take("tooltip", hints.tooltip);
        options.take("heading", hints.heading);
        options.take("min", hints.minimum);
        options.take("max", hints.maximum);
        options.take("step", hints.step);
        options.take("multiline", hints.multiline);
        options.take("translated", hints.translated);
        options.take("formerly", hints.former_names);
        return declared;
    }

private:
    static constexpr int max_depth = 8;
    static constexpr int max_members = 1000;

    [[nodiscard]] std::string_view noun(int depth) const {
        return depth > 0 ? "member" : use_ == DeclarationUse::parameter ? "parameter" : "attribute";
    }

    AttributeValue make_value(const Any& entry, const Options& options, const Any& given,
                              const Position& position, bool is_optional) {
        lua_State* const lua = entry.lua;
        const StackScope scope{lua};
        const bool is_enum = push_field(lua, entry.index, "enum") != LUA_TNIL;
        const bool is_struct = push_field(lua, entry.index, "struct") != LUA_TNIL;
        const std::optional<AssetCategory> category = category_in(options);
        if (is_enum || is_struct) {
            if ((is_enum && is_struct) || category || !options.get<std::string>("type").empty()) {
                refuse("it can have only one of 'type', 'data', 'asset', 'enum' and 'struct'");
            }
            const bool lists_structs = lua_istable(lua, given.index) && lua_rawlen(lua, given.index) > 0;
            return hold_declared_in(container_of(options, given, is_struct && !lists_structs, is_optional),
                                    is_enum ? declare_enum(read_as<Any>(lua, -2), position.name)
                                            : declare_struct(read_as<Any>(lua, -1), position));
        }
        const std::string name = category ? "asset" : options.get("type", type_like(lua, given.index));
        AttributeValue held =
            type_named(name).make(container_of(options, given, name == "calls", is_optional));
        held.type = category ? &narrowed_to(*category, *held.type) : held.type;
        return held;
    }

    static const AttributeType& type_named(std::string_view name) {
        const auto* const type = std::ranges::find(attribute_types, name, &AttributeType::name);
        if (type == attribute_types.end()) {
            std::string choice;
            for (const AttributeType& each : attribute_types) {
                choice += std::format("{}{}", choice.empty() ? "" : ", ", each.name);
            }
            refuse("it needs a default, an 'enum', a 'struct', or one of these as its type: {}", choice);
        }
        return *type;
    }

    AttributeValue declare_struct(const Any& table, const Position& position) {
        lua_State* const lua = table.lua;
        const StackScope scope{lua};
        if (table.type() != LUA_TTABLE || lua_rawlen(lua, table.index) == 0) {
            refuse(R"('struct' should list its members, as in struct = {{ {{ "count", 3 }} }})");
        }
        if (position.depth >= max_depth) {
            refuse("structs can be nested only {} deep, and cannot contain themselves", max_depth);
        }
        TypeHints hints;
        std::vector<AttributeValue> members;
        for (lua_Integer place = 1; lua_rawgeti(lua, table.index, place) != LUA_TNIL;
             ++place, lua_pop(lua, 1)) {
            if (++members_ > max_members) {
                refuse("its structs have more than {} members in all", max_members);
            }
            Declaration member = read_named(read_as<Any>(lua, -1), position.path, position.depth + 1);
            if (!is_identifier(member.name) ||
                std::ranges::contains(hints.attributes, member.name, &TypeHints::Attribute::name)) {
                refuse("a member cannot be called '{}': the name is taken, or is not one word", member.name);
            }
            hints.attributes.emplace_back(nullptr, member.name, std::move(member.hints));
            members.push_back(std::move(member.value));
        }
        return hold_struct(declared_type_name(table, position.name), position.path, std::move(hints),
                           std::move(members));
    }

    DeclarationUse use_;
    int members_ = 0;
};

void add_attribute(Definition& definition, const Any& entry) {
    Declaration declared = read_declaration(entry, definition.is_data ? DeclarationUse::data_attribute
                                                                      : DeclarationUse::attribute);
    const std::string& name = declared.name;
    if (!is_identifier(name) || (!definition.is_data && std::ranges::contains(reserved_names, name)) ||
        std::ranges::contains(definition.hints.attributes, name, &TypeHints::Attribute::name)) {
        refuse("an attribute cannot be called '{}': the name is taken, or is not one word", name);
    }
    definition.defaults.push_back(std::move(declared.value));
    definition.hints.attributes.emplace_back(nullptr, name, std::move(declared.hints));
}

}  // namespace

Declaration read_declaration(const Any& entry, DeclarationUse use) {
    return DeclarationReader{use}.read_named(entry, {}, 0);
}

Declaration read_result_declaration(const Any& entry) {
    lua_State* const lua = entry.lua;
    const StackScope scope{lua};
    if (entry.type() == LUA_TTABLE) {
        push(lua, entry);
    } else {
        lua_newtable(lua);
        set_field(lua, "type", entry);
    }
    const Any options = read_as<Any>(lua, -1);
    lua_pushnil(lua);
    try {
        return DeclarationReader{DeclarationUse::parameter}.read(options, read_as<Any>(lua, -1),
                                                                 {.name = "result", .path = "result"});
    } catch (const std::runtime_error& error) {
        refuse("in the result, {}", error.what());
    }
}

void for_each_listed(const Any& owner, const char* key, std::string_view example,
                     const std::function<void(const Any&)>& visit) {
    lua_State* const lua = owner.lua;
    const StackScope scope{lua};
    if (push_field(lua, owner.index, key) == LUA_TNIL) {
        return;
    }
    if (lua_istable(lua, -1)) {
        push_sorted_keys(lua, -1);
    }
    if (!lua_istable(lua, -1) || lua_rawlen(lua, -1) != lua_rawlen(lua, -2)) {
        refuse("'{}' should be a list, which gives their order: {}", key, example);
    }
    lua_pop(lua, 1);
    for (lua_Integer place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; ++place, lua_pop(lua, 1)) {
        visit(read_as<Any>(lua, -1));
    }
}

void add_attributes(Definition& definition, lua_State* lua, int description) {
    for_each_listed({.lua = lua, .index = description}, "attributes",
                    R"({ { "speed", 5 }, { "target", type = "entity" } })",
                    [&](const Any& entry) { add_attribute(definition, entry); });
}

}  // namespace tenon::lua
