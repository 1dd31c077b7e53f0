#include "prompt/value_text.hpp"

#include "api/components.hpp"
#include "prompt/tokens.hpp"
#include "values/attribute_values.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::lua {
namespace {

constexpr std::size_t most_entries_of_table = 50;
constexpr std::size_t most_entries_in_all = 200;
constexpr std::size_t deepest_table = 4;
constexpr std::size_t longest_text = 2000;
constexpr std::size_t longest_inner_text = 100;
constexpr std::size_t widest_row = 100;

/// A value's text, and the entries that follow it in braces.
struct Shown {
    std::string text;
    bool has_braces = false;
    std::vector<Shown> entries;
};

/// Returns at most that many bytes of the text, without cutting a UTF-8 sequence.
std::string_view start_of(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xc0U) == 0x80U) {
        --bytes;
    }
    return text.substr(0, bytes);
}

std::string shortened_literal(std::string_view text, std::size_t longest) {
    const std::string_view start = start_of(text, longest);
    return std::format("\"{}\"{}", escaped(start, '"'),
                       start.size() < text.size() ? std::format("… ({} bytes)", text.size()) : "");
}

/// Attributes are floats, so a number that is exactly a float is shown as 0.1 and not as 0.10000000149012.
std::string number_text(lua_State* lua, int index) {
    if (lua_isinteger(lua, index) != 0) {
        return std::to_string(lua_tointeger(lua, index));
    }
    const double number = lua_tonumber(lua, index);
    const bool is_float = std::abs(number) < 1e7 && double{static_cast<float>(number)} == number;
    return is_float ? std::format("{}", static_cast<float>(number)) : std::format("{:.14g}", number);
}

std::string entity_text(const Entity& entity) {
    return entity ? "entity " + shortened_literal(entity.name(), longest_inner_text) : "a destroyed entity";
}

std::string component_text(lua_State* lua, int index) {
    const Plugin* plugin = find_plugin_at(lua, index, false);
    if (plugin == nullptr) {
        return "a destroyed component";
    }
    return component_at(lua, index)->is_system
               ? std::format("the system {}", Reflection::type_of(*plugin))
               : std::format("{} of {}", Reflection::type_of(*plugin),
                             shortened_literal(plugin->entity().name(), longest_inner_text));
}

/// Includes the `self` table of a component that has been destroyed.
bool is_component(lua_State* lua, int index) {
    const StackScope scope{lua};
    return component_at(lua, index) ||
           (lua_getmetatable(lua, index) != 0 && luaL_getmetatable(lua, self_type) != LUA_TNIL &&
            lua_rawequal(lua, -1, -2) != 0);
}

class ValueReader {
public:
    explicit ValueReader(lua_State* lua) : lua_(lua) {}

    /// Entities and components show their contents only here, and not inside another value.
    Shown outermost(int index) {
        const StackScope scope{lua_};
        if (lua_type(lua_, index) == LUA_TSTRING) {
            return {.text = shortened_literal(read_as<std::string_view>(lua_, index), longest_text)};
        }
        if (const auto* handle = userdata_at<EntityHandle>(lua_, index);
            handle != nullptr && handle->entity) {
            return entity(handle->entity);
        }
        Plugin* const plugin = find_plugin_at(lua_, index, false);
        return plugin != nullptr ? component(*plugin, index) : inner(index);
    }

private:
    Shown inner(int index) {
        const StackScope scope{lua_};
        if (!lua_istable(lua_, index) || is_component(lua_, index)) {
            return {.text = value_summary(lua_, index)};
        }
        if (luaL_getmetafield(lua_, index, "__tostring") == LUA_TFUNCTION) {
            lua_pushvalue(lua_, index);
            Machine::of(lua_).call(lua_, 1, 1, nullptr);
            if (lua_type(lua_, -1) == LUA_TSTRING) {
                return {.text = std::string{start_of(read_as<std::string_view>(lua_, -1), longest_text)}};
            }
        }
        push_table(lua_, index);
        const void* const address = lua_topointer(lua_, -1);
        if (std::ranges::contains(open_tables_, address)) {
            return {.text = "(cycle)"};
        }
        if (open_tables_.size() >= deepest_table) {
            return {.text = "{ … }"};
        }
        Shown shown{.has_braces = true};
        open_tables_.push_back(address);
        add_entries(shown, lua_gettop(lua_));
        open_tables_.pop_back();
        return shown;
    }

    void add_entries(Shown& shown, int table) {
        const StackScope scope{lua_};
        push_sorted_keys(lua_, table);
        const int keys = lua_gettop(lua_);
        const std::size_t count = lua_rawlen(lua_, keys);
        std::size_t done = 0;
        for (; done < std::min(count, most_entries_of_table) && entries_ < most_entries_in_all; ++done) {
            ++entries_;
            const auto place = static_cast<lua_Integer>(done) + 1;
            lua_rawgeti(lua_, keys, place);
            lua_pushvalue(lua_, -1);
            lua_rawget(lua_, table);
            Shown entry = inner(keys + 2);
            entry.text.insert(0, key_prefix(keys + 1, place));
            shown.entries.push_back(std::move(entry));
            lua_settop(lua_, keys);
        }
        if (done < count) {
            shown.entries.push_back({.text = std::format("… {} more", count - done)});
        }
    }

    /// The items of a list have no prefix.
    [[nodiscard]] std::string key_prefix(int key, lua_Integer place) const {
        if (lua_isinteger(lua_, key) != 0 && lua_tointeger(lua_, key) == place) {
            return {};
        }
        const auto name = lua_type(lua_, key) == LUA_TSTRING ? read_as<std::string_view>(lua_, key) : "";
        return name.size() <= longest_inner_text && is_field_name(name)
                   ? std::format("{} = ", name)
                   : std::format("[{}] = ", value_summary(lua_, key));
    }

    template <class T>
    void add_field(Shown& shown, std::string_view name, const T& value) {
        const StackScope scope{lua_};
        push(lua_, value);
        Shown entry = inner(lua_gettop(lua_));
        entry.text.insert(0, std::format("{} = ", name));
        shown.entries.push_back(std::move(entry));
    }

    Shown entity(const Entity& entity) {
        Shown shown{.text = entity_text(entity) + ' ', .has_braces = true};
        const Transform& transform = entity.read_transform();
        add_field(shown, "position", transform.position());
        add_field(shown, "rotation", transform.euler_angles());
        add_field(shown, "scale", transform.scale());
        if (!entity.active()) {
            add_field(shown, "active", false);
        }
        if (entity.parent()) {
            add_field(shown, "parent", entity.parent());
        }
        const World& world = Machine::of(lua_).world();
        std::vector<std::string> types = Reflection::type_names(world);
        std::erase_if(types, [&](const std::string& type) {
            const std::optional<TypeKey> key = Reflection::key_of(world, type);
            return !key || Reflection::find_exactly(entity, *key, false) == nullptr;
        });
        if (!types.empty()) {
            add_field(shown, "components", types);
        }
        return shown;
    }

    Shown component(Plugin& plugin, int index) {
        Shown shown{.text = component_text(lua_, index) + ' ', .has_braces = true};
        if (!plugin.enabled()) {
            add_field(shown, "enabled", false);
        }
        Visitor attributes{[this, &shown](std::string_view name, const ValueType& type, void* value) {
            const StackScope scope{lua_};
            push_value(lua_, type, value);
            add_field(shown, name, read_as<Any>(lua_, -1));
        }};
        Reflection::visit_attributes(plugin, attributes);
        if (lua_istable(lua_, index)) {
            add_entries(shown, index);
        }
        return shown;
    }

    lua_State* lua_;
    std::vector<const void*> open_tables_;
    std::size_t entries_ = 0;
};

std::string in_one_row(const Shown& shown) {
    if (!shown.has_braces) {
        return shown.text;
    }
    std::string entries;
    for (const Shown& entry : shown.entries) {
        entries += (entries.empty() ? " " : ", ") + in_one_row(entry);
    }
    return shown.text + '{' + entries + (entries.empty() ? "}" : " }");
}

/// A value that is too wide for one row has its entries on the rows below, as many in each as fit.
void add_rows(const Shown& shown, const std::string& indent, std::vector<std::string>& rows) {
    if (std::string row = indent + in_one_row(shown); row.size() <= widest_row || !shown.has_braces) {
        rows.push_back(std::move(row));
        return;
    }
    rows.push_back(indent + shown.text + '{');
    bool row_has_room = false;
    for (const Shown& entry : shown.entries) {
        const std::size_t before = rows.size();
        if (const std::string text = in_one_row(entry);
            row_has_room && rows.back().size() + text.size() < widest_row) {
            rows.back() += ' ' + text;
        } else {
            add_rows(entry, indent + "  ", rows);
        }
        rows.back() += ',';
        row_has_room = rows.size() <= before + 1;
    }
    rows.push_back(indent + '}');
}

}  // namespace

std::vector<std::string> value_rows(lua_State* lua, int first) {
    const int count = lua_gettop(lua) - first + 1;
    const int shown = std::min(count, static_cast<int>(most_entries_of_table));
    ValueReader reader{lua};
    std::vector<std::string> rows;
    for (int index = first; index < first + shown; ++index) {
        add_rows(reader.outermost(index), "", rows);
    }
    if (shown < count) {
        rows.push_back(std::format("… {} more", count - shown));
    }
    return rows;
}

std::string value_summary(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const StackScope scope{lua};
    if (is_component(lua, index)) {
        return component_text(lua, index);
    }
    if (const auto* handle = userdata_at<EntityHandle>(lua, index)) {
        return entity_text(handle->entity);
    }
    if (userdata_at<Vector>(lua, index) != nullptr) {
        return luaL_tolstring(lua, index, nullptr);
    }
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0 ? "true" : "false";
    case LUA_TNUMBER:
        return number_text(lua, index);
    case LUA_TSTRING:
        return shortened_literal(read_as<std::string_view>(lua, index), longest_inner_text);
    default:
        return userdata_at<TaskHandle>(lua, index) != nullptr      ? "task"
               : luaL_testudata(lua, index, tween_type) != nullptr ? "tween"
                                                                   : luaL_typename(lua, index);
    }
}

}  // namespace tenon::lua
