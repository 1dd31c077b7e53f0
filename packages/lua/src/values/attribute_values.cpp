#include "values/attribute_values.hpp"

#include "values/attribute_containers.hpp"
#include "values/curves.hpp"

#include <tenon/detail/value_access.hpp>
#include <tenon/shader_value.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tenon::lua {
namespace {

/// The registry key of the metatable for tables that were made from a whole struct with an optional member.
/// In such a table, nil means that the optional is empty. In any other table, nil leaves the member
/// unchanged.
constexpr const char* complete_type = "tenon.complete";

bool is_complete(lua_State* lua, int table) {
    const StackScope scope{lua};
    luaL_getmetatable(lua, complete_type);
    return lua_getmetatable(lua, table) != 0 && lua_rawequal(lua, -1, -2) != 0;
}

/// If push() and read() support the value's type directly, calls `use` with the typed value and returns true.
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

using tenon::detail::integer_in;

void push_enumerator(lua_State* lua, const ValueType& type, const void* value) {
    const std::vector<Enumerator>& known = type.enumerators();
    const auto named = std::ranges::find(known, integer_in(type, value), &Enumerator::value);
    named != known.end() ? push(lua, named->name) : push(lua, integer_in(type, value));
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
    if (integer_in(type, &number) != number) {
        throw Mismatch{lua, index, "a number within the range of its type"};
    }
    std::memcpy(value, &number, type.bytes);
}

/// Scripts give every rotation as Euler angles in degrees. A vec4 is read as the quaternion itself.
void read_rotation(lua_State* lua, int index, Quat& rotation) {
    if (const auto* vector = userdata_at<Vector>(lua, index); vector != nullptr && vector->size == 4) {
        const auto numbers = read_as<Vec4>(lua, index);
        rotation = Quat{numbers.w, numbers.x, numbers.y, numbers.z};
    } else if (const auto angles = read_as<Vec3>(lua, index); angles != to_euler_angles(rotation)) {
        // A rotation that is written back unchanged skips this, and so loses no precision.
        rotation = from_euler_angles(angles);
    }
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

void push_shader_value(lua_State* lua, const ShaderValue& value) {
    switch (value.type) {
    case ShaderValue::Type::flag:
        push(lua, value.numbers.x != 0);
        break;
    case ShaderValue::Type::number:
        push(lua, value.numbers.x);
        break;
    case ShaderValue::Type::texture:
        push(lua, value.texture);
        break;
    default:
        push(lua, Vector{.numbers = value.numbers, .size = std::to_underlying(value.type)});
    }
}

ShaderValue read_shader_value(lua_State* lua, int index) {
    if (const auto* vector = userdata_at<Vector>(lua, index)) {
        return vector->size == 2   ? ShaderValue{Vec2{vector->numbers}}
               : vector->size == 3 ? ShaderValue{Vec3{vector->numbers}}
                                   : vector->numbers;
    }
    if (lua_isboolean(lua, index)) {
        return read_as<bool>(lua, index);
    }
    if (lua_type(lua, index) == LUA_TNUMBER) {
        return read_as<float>(lua, index);
    }
    const bool is_list = lua_istable(lua, index) && lua_rawlen(lua, index) > 0;
    if (is_list || (!lua_istable(lua, index) && lua_type(lua, index) != LUA_TSTRING)) {
        throw Mismatch{lua, index, "a number, a boolean, a vector, a colour or a texture"};
    }
    return read_as<AssetRef>(lua, index);
}

}  // namespace

bool push_plain_value(lua_State* lua, const ValueType& type, void* value) {
    if (type.kind == ValueKind::integer) {
        push(lua, integer_in(type, value));
        return true;
    }
    return use_plain(type.kind, value, [lua](const auto& plain) { push(lua, plain); });
}

void push_value(lua_State* lua, const ValueType& type, void* value) {
    make_stack_room(lua);
    if (push_plain_value(lua, type, value)) {
        return;
    }
    switch (type.kind) {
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
    case ValueKind::shader_value:
        push_shader_value(lua, *static_cast<const ShaderValue*>(value));
        break;
    case ValueKind::structure: {
        lua_newtable(lua);
        TableSaver members{lua};
        type.serialize(value, members);
        add_curve_methods(lua, type.role);
        break;
    }
    case ValueKind::quat:
        push(lua, to_euler_angles(*static_cast<Quat*>(value)));
        break;
    default:
        push_container(lua, type, value);
        break;
    }
}

void read_value(lua_State* lua, int index, const ValueType& type, void* value) {
    index = lua_absindex(lua, index);
    make_stack_room(lua);
    if (lua_type(lua, index) == LUA_TNUMBER && std::isinf(lua_tonumber(lua, index)) &&
        !Machine::of(lua).reads_argument) {
        throw Mismatch{lua, index, "finite"};
    }
    if (type.kind == ValueKind::string && lua_type(lua, index) == LUA_TNUMBER &&
        Machine::of(lua).reads_argument) {
        const StackScope scope{lua};
        lua_pushvalue(lua, index);  // The conversion changes its slot, which must not be a table's key.
        *static_cast<std::string*>(value) = lua_tostring(lua, -1);
        return;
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
    case ValueKind::shader_value:
        *static_cast<ShaderValue*>(value) = read_shader_value(lua, index);
        break;
    case ValueKind::structure: {
        push_table(lua, index);
        TableLoader members{lua, -1};
        type.serialize(value, members);
        members.check_values();
        members.check_names(type.name);
        break;
    }
    case ValueKind::quat:
        read_rotation(lua, index, *static_cast<Quat*>(value));
        break;
    default:
        read_container(lua, index, type, value);
        break;
    }
}

void read_argument_value(lua_State* lua, int index, const ValueType& type, void* value) {
    const auto restore = [](Machine* machine) { machine->reads_argument = false; };
    const std::unique_ptr<Machine, decltype(restore)> machine{&Machine::of(lua)};
    machine->reads_argument = true;
    read_value(lua, index, type, value);
}

void TableSaver::visit(std::string_view name, const ValueType& type, void* value) {
    push(lua_, name);
    push_value(lua_, type, value);
    lua_rawset(lua_, -3);
    if (type.kind == ValueKind::optional) {
        push_sealed_metatable(lua_, complete_type);
        lua_setmetatable(lua_, -2);
    }
}

void TableLoader::visit(std::string_view name, const ValueType& type, void* value) {
    const StackScope scope{lua_};
    visited_.emplace_back(name);
    try {
        const bool nil_clears = type.kind == ValueKind::optional && is_complete(lua_, table_);
        if (push_field(lua_, table_, name) != LUA_TNIL || nil_clears) {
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
