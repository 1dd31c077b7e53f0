// tenon.move_towards, tenon.smooth_damp, tenon.eased and tenon.noise.
#include "machine/binding.hpp"
#include "machine/libraries.hpp"
#include "values/attribute_values.hpp"

#include <tenon/easing.hpp>
#include <tenon/noise.hpp>
#include <tenon/smoothing.hpp>

namespace tenon::lua {
namespace {

/// A number or a vector, which all the values of one call must match.
class Quantity {
public:
    explicit Quantity(const Any& example)
        : lua_(example.lua), vector_(userdata_at<Vector>(lua_, example.index)) {}

    [[nodiscard]] glm::dvec4 numbers_of(const Any& value, std::string_view what) const {
        const auto* given = userdata_at<Vector>(lua_, value.index);
        if (vector_ == nullptr && value.type() == LUA_TNUMBER) {
            return {lua_tonumber(lua_, value.index), 0, 0, 0};
        }
        if (vector_ == nullptr || given == nullptr || given->size != vector_->size) {
            refuse("{} {}", what,
                   Mismatch{lua_, value.index, vector_ != nullptr ? "a " + kind_of(*vector_) : "a number"}
                       .what());
        }
        return given->numbers;
    }

    void push_like(const glm::dvec4& numbers) const {
        vector_ != nullptr
            ? push(lua_, Vector{.numbers = numbers, .size = vector_->size, .is_color = vector_->is_color})
            : push(lua_, numbers.x);
    }

private:
    lua_State* lua_;
    const Vector* vector_;
};

Pushed move_value_towards(Any current, Any target, float max_distance) {
    const Quantity kind{current};
    kind.push_like(move_towards(kind.numbers_of(current, "the current value"),
                                kind.numbers_of(target, "the target"), max_distance));
    return {};
}

/// Pushes the new value and the new velocity.
void push_damped(Any current, Any target, Any velocity, float smooth_seconds, float seconds,
                 std::optional<float> max_speed) {
    const Quantity kind{current};
    glm::dvec4 speed = velocity.is_nil() ? glm::dvec4{0} : kind.numbers_of(velocity, "the velocity");
    kind.push_like(smooth_damp(kind.numbers_of(current, "the current value"),
                               kind.numbers_of(target, "the target"), speed, smooth_seconds, seconds,
                               max_speed.value_or(std::numeric_limits<float>::infinity())));
    kind.push_like(speed);
}

float eased_by_name(Any name, float time) {
    Ease ease = Ease::linear;
    try {
        read_value(name.lua, name.index, value_type<Ease>(), &ease);
    } catch (const Mismatch& mismatch) {
        refuse("the easing {}", mismatch.what());
    }
    return eased(ease, time);
}

float noise_at(Any point, Any table) {
    const Options given{table, {"seed", "octaves"}};
    const NoiseOptions options{.seed = static_cast<std::uint64_t>(given.get<std::int64_t>("seed")),
                               .octaves = given.get("octaves", 1)};
    const glm::dvec4 numbers = Quantity{point}.numbers_of(point, "the point");
    return point.type() == LUA_TNUMBER ? noise(numbers.x, options) : noise(Vec3{numbers}, options);
}

int damp_value(lua_State* lua) {
    detail::bound<push_damped>(lua);
    return 2;
}

}  // namespace

void open_smoothing(lua_State* lua) {
    bind<move_value_towards>(lua, "move_towards");
    bind<eased_by_name>(lua, "eased");
    bind<noise_at>(lua, "noise");
    bind_raw<damp_value>(lua, "smooth_damp");
}

}  // namespace tenon::lua
