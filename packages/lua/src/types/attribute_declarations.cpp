#include "types/attribute_declarations.hpp"

#include "types/data_types.hpp"
#include "values/attribute_values.hpp"
#include "values/curves.hpp"

#include <tenon/asset.hpp>
#include <tenon/curve.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

namespace tenon::lua {
namespace {

template <class T>
AttributeValue hold() {
    return {.object = T{}, .type = &value_type<T>(), .address = [](std::any& object) -> void* {
                return std::any_cast<T>(&object);
            }};
}

struct AttributeType {
    std::string_view name;
    AttributeValue (*one)();
    AttributeValue (*list)();
    AttributeValue (*map)();
    AttributeValue (*optional)();
};

template <class T>
constexpr AttributeType named(std::string_view name) {
    return {.name = name,
            .one = &hold<T>,
            .list = &hold<std::vector<T>>,
            .map = &hold<std::map<std::string, T>>,
            .optional = &hold<std::optional<T>>};
}

constexpr std::array attribute_types{
    named<bool>("boolean"),       named<double>("number"),      named<int>("integer"),
    named<std::string>("string"), named<Vec2>("vec2"),          named<Vec3>("vec3"),
    named<Vec4>("vec4"),          named<Color>("color"),        named<EntityRef>("entity"),
    named<AssetRef>("asset"),     named<SceneRef>("scene"),     named<PrefabRef>("prefab"),
    named<MeshRef>("mesh"),       named<TextureRef>("texture"), named<MaterialRef>("material"),
    named<SoundRef>("sound"),     named<FontRef>("font"),       named<glm::ivec2>("ivec2"),
    named<glm::ivec3>("ivec3"),   named<Curve>("curve"),        named<Gradient>("gradient"),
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

/// Creates storage for a single value, a list, a map or an optional. The options decide which. If they do not
/// say, it is inferred from the default value.
AttributeValue make_holder(const AttributeType& type, const Options& options, const Any& given) {
    const StackScope scope{given.lua};
    const bool collects = is_collection(given.lua, given.index);
    const bool has_named_keys = collects && push_first_element(given.lua, given.index);
    const bool is_optional = options.get("optional", false);
    const auto list = options.get<std::optional<bool>>("list");
    const bool is_map = options.get("map", has_named_keys && !list && !is_optional &&
                                               options.get<std::string>("type").empty());
    const bool is_list = list.value_or(collects && !is_map);
    if (std::ranges::count(std::array{is_optional, is_map, is_list}, true) > 1) {
        refuse("it can be only one of a list, a map and an optional");
    }
    return is_list ? type.list() : is_map ? type.map() : is_optional ? type.optional() : type.one();
}

AttributeValue make_default(const Options& options, const Any& given) {
    const std::optional<AssetCategory> category = category_in(options);
    const std::string name = category ? "asset" : options.get("type", type_like(given.lua, given.index));
    const auto* const type = std::ranges::find(attribute_types, name, &AttributeType::name);
    if (type == attribute_types.end()) {
        std::string choice;
        for (const AttributeType& each : attribute_types) {
            choice += std::format("{}{}", choice.empty() ? "" : ", ", each.name);
        }
        refuse("it needs a default, or one of these as its type: {}", choice);
    }
    AttributeValue held = make_holder(*type, options, given);
    held.type = category ? &narrowed_to(*category, *held.type) : held.type;
    if (!given.is_nil()) {
        read_value(given.lua, given.index, *held.type, held.address(held.object));
    }
    return held;
}

/// `entry` is a table such as { "speed", 5, min = 0 }.
void add_attribute(Definition& definition, const Any& entry) {
    lua_State* const lua = entry.lua;
    const StackScope scope{lua};
    if (entry.type() != LUA_TTABLE || lua_rawgeti(lua, entry.index, 1) != LUA_TSTRING) {
        refuse(R"(each attribute should be a table of its name and its default, as in {{ "speed", 5 }})");
    }
    const auto name = read_as<std::string>(lua, -1);
    if (!is_identifier(name) || (!definition.is_data && std::ranges::contains(reserved_names, name)) ||
        std::ranges::contains(definition.hints.attributes, name, &TypeHints::Attribute::name)) {
        refuse("an attribute cannot be called '{}': the name is taken, or is not one word", name);
    }
    try {
        const Options options{entry,
                              {"type", "data", "asset", "list", "map", "optional", "label", "tooltip",
                               "heading", "min", "max", "step", "multiline", "formerly"}};
        if (definition.is_data && options.get<std::string>("type") == "entity") {
            refuse("a data asset belongs to no scene, so it cannot refer to an entity");
        }
        lua_rawgeti(lua, entry.index, 2);
        definition.defaults.push_back(make_default(options, read_as<Any>(lua, -1)));
        AttributeHints& hints = definition.hints.attributes.emplace_back(nullptr, name).hints;
        options.take("label", hints.label);
        options.take("tooltip", hints.tooltip);
        options.take("heading", hints.heading);
        options.take("min", hints.minimum);
        options.take("max", hints.maximum);
        options.take("step", hints.step);
        options.take("multiline", hints.multiline);
        options.take("formerly", hints.former_names);
    } catch (const Mismatch& mismatch) {
        refuse("the default of '{}' {}", name, mismatch.what());
    } catch (const std::runtime_error& error) {
        refuse("in the attribute '{}', {}", name, error.what());
    }
}

}  // namespace

bool is_identifier(std::string_view name) {
    const auto fits = [](unsigned char letter) {
        return letter == '_' || (letter < 128 && std::isalnum(letter) != 0);
    };
    return !name.empty() && std::ranges::all_of(name, fits) && (name[0] < '0' || name[0] > '9');
}

void add_attributes(Definition& definition, lua_State* lua, int description) {
    const StackScope scope{lua};
    if (push_field(lua, description, "attributes") == LUA_TNIL) {
        return;
    }
    if (lua_istable(lua, -1)) {
        push_sorted_keys(lua, -1);
    }
    if (!lua_istable(lua, -1) || lua_rawlen(lua, -1) != lua_rawlen(lua, -2)) {
        refuse(
            R"('attributes' should be a list, which gives their order: {{ {{ "speed", 5 }}, {{ "target", type = "entity" }} }})");
    }
    lua_pop(lua, 1);
    for (lua_Integer place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; ++place, lua_pop(lua, 1)) {
        add_attribute(definition, read_as<Any>(lua, -1));
    }
}

}  // namespace tenon::lua
