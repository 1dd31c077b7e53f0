#include "attribute_values.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tenon::lua {
namespace {

/// Calls `use` with the value as its own type, if that needs no more than push() and read().
template <class Use>
bool use_plain(ValueKind kind, void* value, Use use) {
    const auto as = [&]<class T>(T* typed) {
        use(*typed);
        return true;
    };
    switch (kind) {
    case ValueKind::boolean:
        return as(static_cast<bool*>(value));
    case ValueKind::float32:
        return as(static_cast<float*>(value));
    case ValueKind::float64:
        return as(static_cast<double*>(value));
    case ValueKind::string:
        return as(static_cast<std::string*>(value));
    case ValueKind::vec2:
        return as(static_cast<Vec2*>(value));
    case ValueKind::vec3:
        return as(static_cast<Vec3*>(value));
    case ValueKind::vec4:
        return as(static_cast<Vec4*>(value));
    case ValueKind::color:
        return as(static_cast<Color*>(value));
    default:
        return false;
    }
}

std::int64_t widened(const ValueType& type, const void* value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, value, type.bytes);
    const unsigned unused = 64U - (8U * type.bytes);
    return type.is_signed ? static_cast<std::int64_t>(bits << unused) >> unused
                          : static_cast<std::int64_t>(bits);
}

void push_enumerator(lua_State* lua, const ValueType& type, const void* value) {
    const std::vector<Enumerator>& known = type.enumerators();
    const auto named = std::ranges::find(known, widened(type, value), &Enumerator::value);
    named != known.end() ? push(lua, named->name) : push(lua, widened(type, value));
}

void read_enumerator(lua_State* lua, int index, const ValueType& type, void* value) {
    const std::string_view name = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    std::string choice;
    for (const Enumerator& each : type.enumerators()) {
        if (each.name == name) {
            std::memcpy(value, &each.value, type.bytes);
            return;
        }
        choice += std::format("{}'{}'", choice.empty() ? "one of " : ", ", each.name);
    }
    throw Mismatch{lua, index, choice};
}

void read_integer(lua_State* lua, int index, const ValueType& type, void* value) {
    const auto number = read_as<std::int64_t>(lua, index);
    if (widened(type, &number) != number) {
        throw Mismatch{lua, index, "a number that fits it"};
    }
    std::memcpy(value, &number, type.bytes);
}

template <class Visit>
void each_element(const ValueType& type, void* list, Visit visit) {
    type.for_each(list, &visit, [](void* context, std::size_t index, void* element) {
        (*static_cast<Visit*>(context))(static_cast<lua_Integer>(index) + 1, element);
    });
}

void push_list(lua_State* lua, const ValueType& type, void* list) {
    lua_newtable(lua);
    each_element(type, list, [&](lua_Integer place, void* element) {
        push_value(lua, type.element(), element);
        if (lua_isnil(lua, -1)) {  // It would end the list.
            lua_pop(lua, 1);
            push(lua, false);
        }
        lua_rawseti(lua, -2, place);
    });
}

void read_list(lua_State* lua, int index, const ValueType& type, void* list) {
    push_table(lua, index, "a list");
    type.reset(list, lua_rawlen(lua, -1));
    each_element(type, list, [&](lua_Integer place, void* element) {
        lua_rawgeti(lua, -1, place);
        read_value(lua, -1, type.element(), element);
        lua_pop(lua, 1);
    });
}

void read_mesh(lua_State* lua, int index, MeshRef& mesh) {
    const std::vector<Enumerator>& shapes = value_type<Primitive>().enumerators();
    const std::string_view name = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    if (const auto shape = std::ranges::find(shapes, name, &Enumerator::name); shape != shapes.end()) {
        mesh = {.primitive = static_cast<Primitive>(shape->value)};
    } else {
        mesh = {.model = lua_toboolean(lua, index) != 0 ? read_as<AssetRef>(lua, index) : AssetRef{}};
    }
}

}  // namespace

void push_value(lua_State* lua, const ValueType& type, void* value) {
    make_stack_room(lua);
    if (use_plain(type.kind, value, [lua](const auto& plain) { push(lua, plain); })) {
        return;
    }
    switch (type.kind) {
    case ValueKind::integer:
        push(lua, widened(type, value));
        break;
    case ValueKind::enumeration:
        push_enumerator(lua, type, value);
        break;
    case ValueKind::entity:
        push(lua, static_cast<EntityRef*>(value)->entity());
        break;
    case ValueKind::asset:
        push(lua, *static_cast<AssetRef*>(value));
        break;
    case ValueKind::mesh: {
        const auto& mesh = *static_cast<MeshRef*>(value);
        mesh.primitive != Primitive::none ? push_enumerator(lua, value_type<Primitive>(), &mesh.primitive)
                                          : push(lua, mesh.model);
        break;
    }
    case ValueKind::structure: {
        lua_newtable(lua);
        TableSaver members{lua};
        type.serialize(value, members);
        break;
    }
    default:
        push_list(lua, type, value);
        break;
    }
}

void read_value(lua_State* lua, int index, const ValueType& type, void* value) {
    index = lua_absindex(lua, index);
    if (lua_type(lua, index) == LUA_TNUMBER && std::isinf(lua_tonumber(lua, index))) {
        throw Mismatch{lua, index, "finite"};
    }
    if (use_plain(type.kind, value, [&](auto& plain) { read(lua, index, plain); })) {
        return;
    }
    const StackScope scope{lua};
    const bool is_empty = lua_toboolean(lua, index) == 0;
    switch (type.kind) {
    case ValueKind::integer:
        read_integer(lua, index, type, value);
        break;
    case ValueKind::enumeration:
        read_enumerator(lua, index, type, value);
        break;
    case ValueKind::entity:
        *static_cast<EntityRef*>(value) = is_empty ? Entity{} : read_as<Entity>(lua, index);
        break;
    case ValueKind::asset:
        *static_cast<AssetRef*>(value) = is_empty ? AssetRef{} : read_as<AssetRef>(lua, index);
        break;
    case ValueKind::mesh:
        read_mesh(lua, index, *static_cast<MeshRef*>(value));
        break;
    case ValueKind::structure: {
        push_table(lua, index);
        TableLoader members{lua, -1};
        type.serialize(value, members);
        members.check_values();
        members.check_names(type.name);
        break;
    }
    default:
        read_list(lua, index, type, value);
        break;
    }
}

void TableSaver::visit(std::string_view name, const ValueType& type, void* value) {
    push(lua_, name);
    push_value(lua_, type, value);
    lua_rawset(lua_, -3);
}

void TableLoader::visit(std::string_view name, const ValueType& type, void* value) {
    const StackScope scope{lua_};
    visited_.emplace_back(name);
    try {
        if (push_field(lua_, table_, name) != LUA_TNIL) {
            read_value(lua_, -1, type, value);
        }
    } catch (const Mismatch& mismatch) {
        problem_ = problem_.empty() ? std::format("'{}' {}", name, mismatch.what()) : problem_;
    } catch (const std::runtime_error& error) {
        problem_ = problem_.empty() ? std::format("in '{}', {}", name, error.what()) : problem_;
    }
}

void TableLoader::check_values() const {
    if (!problem_.empty()) {
        throw std::runtime_error{problem_};
    }
}

void TableLoader::check_names(std::string_view owner) const {
    const StackScope scope{lua_};
    for (lua_pushnil(lua_); lua_next(lua_, table_) != 0; lua_pop(lua_, 1)) {
        const std::string_view name = lua_type(lua_, -2) == LUA_TSTRING ? lua_tostring(lua_, -2) : "[1]";
        if (!std::ranges::contains(visited_, name)) {
            refuse("{} has no attribute '{}'{}", owner, name, Reflection::suggestion(name, visited_));
        }
    }
}

}  // namespace tenon::lua
