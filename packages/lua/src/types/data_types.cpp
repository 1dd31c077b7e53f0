#include "types/data_types.hpp"

#include "machine/libraries.hpp"
#include "types/attribute_declarations.hpp"
#include "values/attribute_values.hpp"

#include <tenon/data_asset.hpp>
#include <tenon/text.hpp>

#include <map>
#include <mutex>

namespace tenon::lua {
namespace {

/// The registry key of a list to which each tenon.data call adds {description, file, line}.
constexpr const char* data_declarations_key = "tenon.data_declarations";

/// The values of one data asset whose type a script defines.
struct ScriptData {
    std::shared_ptr<const Definition> definition;
    std::vector<AttributeValue> attributes = definition->defaults;
};

constexpr ValueType script_data_type{
    .kind = ValueKind::structure,
    .serialize =
        [](void* object, Archive& archive) {
            auto& data = *static_cast<ScriptData*>(object);
            for (auto&& [held, attribute] :
                 std::views::zip(data.attributes, data.definition->hints.attributes)) {
                archive.visit(attribute.name, *held.type, held.address(held.object));
            }
        },
    .describe = [](const void* object,
                   TypeHints& hints) { hints = static_cast<const ScriptData*>(object)->definition->hints; },
};

void declare_data(lua_State* lua, Any description) {
    const Machine& machine = Machine::of(lua);
    if (!machine.loading() || description.type() != LUA_TTABLE ||
        push_field(lua, description.index, "name") != LUA_TSTRING) {
        refuse(R"(define a data type at the top of its file, as in tenon.data {{ name = "Weapon" }})");
    }
    const ScriptError place = machine.locate(lua, "");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, data_declarations_key);
    lua_newtable(lua);
    set_field(lua, "description", description);
    set_field(lua, "file", place.file);
    set_field(lua, "line", place.line);
    lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
}

void read_data_description(Definition& definition, const Any& description) {
    const Options options{description, {"name", "attributes", "formerly", "icon"}};
    options.take("name", definition.name);
    if (!is_identifier(definition.name)) {
        refuse("a data type cannot be called '{}': its name must be one word, such as EnemyWave",
               definition.name);
    }
    options.take("formerly", definition.hints.former_names);
    options.take("icon", definition.hints.icon);
    add_attributes(definition, description.lua, description.index);
}

DataAssetType data_type_of(const std::shared_ptr<const Definition>& definition) {
    return {.name = definition->name,
            .id = {.key = tenon::detail::key_of("lua data:" + definition->name)},
            .source_file = definition->file,
            .source_line = definition->line,
            .value = &script_data_type,
            .construct = [](const void* context) -> std::shared_ptr<void> {
                return std::make_shared<ScriptData>(
                    static_cast<const Definition*>(context)->shared_from_this());
            },
            .context = definition};
}

Pushed read_data(World& world, lua_State* lua, const std::optional<AssetRef>& reference) {
    lua_newtable(lua);
    if (TableSaver saver{lua}; !reference || !visit_data(world, *reference, saver)) {
        lua_pushnil(lua);
    }
    return {};
}

}  // namespace

void register_data_types(lua_State* lua, Registrar& registrar, std::vector<ScriptError>& errors) {
    const StackScope scope{lua};
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, data_declarations_key);
    const int declarations = lua_gettop(lua);
    const auto count = static_cast<lua_Integer>(lua_rawlen(lua, declarations));
    for (lua_Integer place = 1; place <= count; ++place, lua_settop(lua, declarations)) {
        lua_rawgeti(lua, declarations, place);
        const auto field = [lua, declarations](const char* name) {
            push_field(lua, declarations + 1, name);
            return read_as<Any>(lua, -1);
        };
        const auto definition = std::make_shared<Definition>();
        definition->is_data = true;
        read(lua, field("file").index, definition->file);
        read(lua, field("line").index, definition->line);
        try {
            read_data_description(*definition, field("description"));
            registrar.add_data_type(data_type_of(definition));
        } catch (const std::runtime_error& error) {
            errors.emplace_back(error.what(), definition->file, definition->line);
        }
    }
}

std::optional<AssetCategory> category_in(const Options& options) {
    const auto data = options.get<std::optional<std::string>>("data");
    const auto asset = options.get<std::optional<std::string>>("asset");
    if (!data && !asset) {
        return std::nullopt;
    }
    if ((data && asset) || !options.get<std::string>("type").empty()) {
        refuse("it can have only one of 'type', 'data' and 'asset'");
    }
    const std::string name = data.value_or(asset.value_or(""));
    if (!is_identifier(name)) {
        refuse("'{}' is not the name of a type", name);
    }
    return AssetCategory{data ? AssetCategory::Origin::data_type : AssetCategory::Origin::file_type, name};
}

const ValueType& narrowed_to(const AssetCategory& category, const ValueType& type) {
    // The engine assumes that every ValueType has static storage duration.
    static std::mutex mutex;
    static std::map<std::tuple<const ValueType*, AssetCategory::Origin, std::string>, ValueType> narrowed;
    const std::scoped_lock lock{mutex};
    ValueType copy = type;
    copy.category = category;
    return narrowed.try_emplace({&type, category.origin(), std::string{category.name()}}, copy).first->second;
}

void open_data_types(lua_State* lua) {
    bind<declare_data>(lua, "data");
    bind<read_data>(lua, "read_data");
}

}  // namespace tenon::lua
