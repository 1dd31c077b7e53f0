// vec2, vec3, vec4 and color. They are immutable, so `entity.position.x = 1` is an error instead of silently
// changing a copy.
#include "machine/binding.hpp"
#include "machine/libraries.hpp"

#include <cmath>

namespace tenon::lua {
namespace {

std::string_view letters_of(const Vector& vector) {
    return std::string_view{vector.is_color ? "rgba" : "xyzw"}.substr(0,
                                                                      static_cast<std::size_t>(vector.size));
}

/// Returns a vector of the same kind as `like`. Components beyond its size stay 0.
Vector as_kind_of(const Vector& like, const Vec4& numbers) {
    return {.numbers = {numbers.x, numbers.y, like.size > 2 ? numbers.z : 0, like.size > 3 ? numbers.w : 0},
            .size = like.size,
            .is_color = like.is_color};
}

/// Inlined, because copying a vector that was just put together piece by piece stalls the processor.
[[gnu::always_inline]] inline void push_vector(lua_State* lua, const Vec4& numbers, int size, bool is_color) {
    emplace_userdata<Vector>(lua, 0, creation_rank(lua), numbers, size, is_color);
}

/// Also accepts a list of numbers, because tenon.store returns vectors in that form.
Vec4 read_numbers(lua_State* lua, int index, const Vector& wanted) {
    const auto* vector = userdata_at<Vector>(lua, index);
    const bool is_list =
        vector == nullptr && lua_istable(lua, index) && std::cmp_equal(lua_rawlen(lua, index), wanted.size);
    if (!is_list && (vector == nullptr || vector->size != wanted.size)) {
        throw Mismatch{lua, index, "a " + kind_of(wanted)};
    }
    Vec4 numbers = is_list ? Vec4{0} : vector->numbers;
    if (is_list) {
        std::ranges::copy(read_as<std::vector<float>>(lua, index), &numbers.x);
    }
    if (!std::isfinite(numbers.x + numbers.y + numbers.z + numbers.w)) {
        refuse("the {} contains NaN or infinity; check for a division by zero", kind_of(wanted));
    }
    return numbers;
}

template <int Size>
Vector make_vector(std::optional<float> x, std::optional<float> y, std::optional<float> z,
                   std::optional<float> w) {
    const float rest = y ? 0 : x.value_or(0);
    return as_kind_of({.size = Size}, {x.value_or(0), y.value_or(rest), z.value_or(rest), w.value_or(rest)});
}

Color make_color(float red, float green, float blue, std::optional<float> alpha) {
    return {.r = red, .g = green, .b = blue, .a = alpha.value_or(1)};
}

template <class Operation>
int combine(lua_State* lua) {
    const auto* left = userdata_at<Vector>(lua, 1);
    const auto* right = userdata_at<Vector>(lua, 2);
    const Vector& kind = left != nullptr ? *left : *right;  // Scripts cannot call this without a vector.
    const auto numbers = [&](const Vector* vector, int index) {
        if (vector != nullptr ? vector->size != kind.size : lua_type(lua, index) != LUA_TNUMBER) {
            refuse("an operand {}", Mismatch{lua, index, "a number or a " + kind_of(kind)}.what());
        }
        return vector != nullptr ? vector->numbers : Vec4{static_cast<float>(lua_tonumber(lua, index))};
    };
    push_vector(lua, as_kind_of(kind, Operation{}(numbers(left, 1), numbers(right, 2))).numbers, kind.size,
                kind.is_color);
    return 1;
}

Pushed index_vector(lua_State* lua, const Vector& vector, std::string_view name) {
    if (const std::size_t place = name.size() == 1 ? letters_of(vector).find(name) : std::string_view::npos;
        place < 4) {
        push(lua, vector.numbers[static_cast<int>(place)]);
        return {};
    }
    luaL_getmetafield(lua, 1, "methods");
    if (push_field(lua, -1, name) == LUA_TNIL) {
        refuse("a {} has no '{}'", kind_of(vector), name);
    }
    return {};
}

void refuse_change(const Vector& vector, std::string_view name) {
    refuse("a {0} cannot be changed; create a new one, as in v = v:with {{ {1} = 1 }}", kind_of(vector),
           name);
}

Vector with_changes(Vector vector, Any changes) {
    const Options given =
        vector.is_color ? Options{changes, {"r", "g", "b", "a"}} : Options{changes, {"x", "y", "z", "w"}};
    for (const auto [index, letter] : std::views::enumerate(letters_of(vector))) {
        given.take(std::string{letter}.c_str(), vector.numbers[static_cast<int>(index)]);
    }
    return vector;
}

std::string vector_as_text(const Vector& vector) {
    std::string text = kind_of(vector);
    for (int index = 0; index < vector.size; ++index) {
        text += std::format("{}{}", index == 0 ? "(" : ", ", vector.numbers[index]);
    }
    return text + ')';
}

bool vectors_equal(lua_State* lua, Any left, Any right) {
    const auto* one = userdata_at<Vector>(lua, left.index);
    const auto* other = userdata_at<Vector>(lua, right.index);
    return one != nullptr && other != nullptr && one->size == other->size && one->numbers == other->numbers;
}

Vector normalized(const Vector& vector) {
    const float length = glm::length(vector.numbers);
    return length > 0 ? as_kind_of(vector, vector.numbers / length) : vector;
}

void bind_vector_methods(lua_State* lua) {
    using V = const Vector&;
    const Section methods{lua, "methods"};
    bind<+[](V a) { return glm::length(a.numbers); }>(lua, "length");
    bind<+[](V a, V b) { return glm::distance(a.numbers, b.numbers); }>(lua, "distance");
    bind<+[](V a, V b) { return glm::dot(a.numbers, b.numbers); }>(lua, "dot");
    bind<+[](Vec3 a, Vec3 b) { return glm::cross(a, b); }>(lua, "cross");
    bind<+[](V a, V b, float share) { return as_kind_of(a, glm::mix(a.numbers, b.numbers, share)); }>(lua,
                                                                                                      "lerp");
    bind<+[](Vec3 a, Vec3 degrees) { return from_euler_angles(degrees) * a; }>(lua, "rotated");
    bind<normalized>(lua, "normalized");
    bind<with_changes>(lua, "with");
}

}  // namespace

std::string kind_of(const Vector& vector) {
    return vector.is_color ? "color" : std::format("vec{}", vector.size);
}

void push(lua_State* lua, const Vector& vector) {
    push_vector(lua, vector.numbers, vector.size, vector.is_color);
}

void push(lua_State* lua, const Vec2& vector) {
    push_vector(lua, {vector, 0, 0}, 2, false);
}
void push(lua_State* lua, const Vec3& vector) {
    push_vector(lua, {vector, 0}, 3, false);
}
void push(lua_State* lua, const Vec4& vector) {
    push_vector(lua, vector, 4, false);
}

void push(lua_State* lua, const Color& color) {
    push_vector(lua, {color.r, color.g, color.b, color.a}, 4, true);
}

void read(lua_State* lua, int index, Vec2& vector) {
    vector = read_numbers(lua, index, {.size = 2});
}
void read(lua_State* lua, int index, Vec3& vector) {
    vector = read_numbers(lua, index, {.size = 3});
}
void read(lua_State* lua, int index, Vec4& vector) {
    vector = read_numbers(lua, index, {.size = 4});
}

void read(lua_State* lua, int index, Color& color) {
    const Vec4 numbers = read_numbers(lua, index, {.size = 4, .is_color = true});
    color = {.r = numbers.x, .g = numbers.y, .b = numbers.z, .a = numbers.w};
}

void read(lua_State* lua, int index, Vector& vector) {
    const auto* found = userdata_at<Vector>(lua, index);
    if (found == nullptr) {
        throw Mismatch{lua, index, "a vector"};
    }
    vector = *found;
}

void open_vectors(lua_State* lua) {
    const StackScope scope{lua};
    push_metatable_for<Vector>(lua);
    bind<index_vector>(lua, "__index");
    bind<refuse_change>(lua, "__newindex");
    bind_raw<combine<std::plus<>>>(lua, "__add");
    bind_raw<combine<std::minus<>>>(lua, "__sub");
    bind_raw<combine<std::multiplies<>>>(lua, "__mul");
    bind_raw<combine<std::divides<>>>(lua, "__div");
    bind<+[](const Vector& vector) { return as_kind_of(vector, -vector.numbers); }>(lua, "__unm");
    bind<vectors_equal>(lua, "__eq");
    bind<vector_as_text>(lua, "__tostring");
    bind_vector_methods(lua);

    lua_pushglobaltable(lua);
    bind<make_vector<2>>(lua, "vec2");
    bind<make_vector<3>>(lua, "vec3");
    bind<make_vector<4>>(lua, "vec4");
    bind<make_color>(lua, "color");
}

}  // namespace tenon::lua
