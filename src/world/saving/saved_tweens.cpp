#include "world/saving/saved_tweens.hpp"

#include "document/codec.hpp"
#include "document/schema/former_names.hpp"
#include "document/shape.hpp"
#include "world/calls/value_call.hpp"
#include "world/saving/saved_world.hpp"
#include "world/scheduling/scheduler.hpp"
#include "world/scheduling/tween_places.hpp"
#include "world/scheduling/tweened_value.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/curve.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/script_saves.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

using detail::TweenStep;
using detail::TweenTarget;

constexpr std::array<std::string_view, 3> tween_clock_names{"game", "real", "fixed_steps"};

Value flag_if(bool is_set) {
    return is_set ? Value::boolean(true) : Value{};
}

Value encode_tween_value(const TweenValue& value) {
    std::vector<Value> numbers;
    numbers.reserve(4);
    for (int index = 0; index < value.count; ++index) {
        numbers.push_back(Value::number(value.numbers[index]));
    }
    const Value list = Value::array(numbers);
    return value.is_quaternion ? make_object({{"quaternion", list}}) : list;
}

TweenValue decode_tween_value(const Value& saved) {
    TweenValue value;
    value.is_quaternion = saved.is_object();
    const std::span<const Value> numbers = (value.is_quaternion ? saved["quaternion"] : saved).items();
    if (numbers.size() > 4 || numbers.size() < (value.is_quaternion ? 4U : 1U)) {
        throw std::invalid_argument{"one of its values is damaged"};
    }
    for (const Value& number : numbers) {
        value.numbers[value.count++] = number.as_double().value_or(0);
    }
    return value;
}

/// Returns an absent value if the target has no name.
Value encode_target(const TweenedValue& value, Scene home) {
    const TweenTarget& target = value.target();
    const Value entity = target.entity ? save_entity_ref(target.entity, home) : Value{};
    if (target.kind == TweenTarget::Kind::transform) {
        return entity ? make_object({{"entity", entity}, {"transform", Value::string(target.path)}})
                      : Value{};
    }
    Plugin* const holder = target.runs_code ? nullptr : holder_of(target, false);
    const bool is_variable = target.kind == TweenTarget::Kind::variable;
    const std::optional<std::string> path = holder == nullptr ? std::nullopt
                                            : is_variable ? member_at(*holder, {target.type, target.address})
                                                          : target.path;
    if (!path) {
        return {};
    }
    const std::string_view key = is_variable                                   ? "member"
                                 : target.kind == TweenTarget::Kind::attribute ? "attribute"
                                                                               : "field";
    return make_object({{"entity", entity},
                        {"type", Value::string(Reflection::type_of(*holder))},
                        {key, Value::string(*path)}});
}

/// Returns an absent value if a step cannot be saved.
Value encode_step(const TweenNode& node, Scene home) {
    const TweenStep& step = *node.step;
    std::vector<Value> children;
    children.reserve(node.children.size());
    for (const TweenNode& child : node.children) {
        children.push_back(encode_step(child, home));
    }
    const Value target = node.value ? encode_target(*node.value, home) : Value{};
    if ((node.value && !target) || std::ranges::contains(children, absent_value)) {
        return {};
    }
    Easing easing = step.easing;
    Curve curve = easing.curve ? *static_cast<const Curve*>(easing.curve.get()) : Curve{};
    // Once a change has begun, only the values that it goes between matter.
    const std::optional<TweenValue> from = node.from ? node.from : step.from;
    return make_object({
        {step.kind == TweenStep::Kind::parallel ? "parallel" : "sequence",
         children.empty() ? Value{} : Value::array(children)},
        {"target", target},
        {"from", from ? encode_tween_value(*from) : Value{}},
        {"to", node.value ? encode_tween_value(node.from ? node.to : step.to) : Value{}},
        {"relative", flag_if(step.is_relative && !node.from)},
        {"has_begun", flag_if(node.from.has_value())},
        {"ease", easing.ease != Ease::linear ? ValueSaver::save(value_type<Ease>(), &easing.ease) : Value{}},
        {"curve", easing.curve ? ValueSaver::save(value_type<Curve>(), &curve) : Value{}},
        {"seconds", node.children.empty() ? Value::number(step.seconds) : Value{}},
        {"passes", step.passes != 1 ? Value::number(step.passes) : Value{}},
        {"alternates", flag_if(step.alternates)},
    });
}

/// Returns the path with the current name of the attribute that it starts with.
std::string current_path(const Plugin& plugin, std::string_view path) {
    const std::string_view first = path.substr(0, path.find('.'));
    const ValueSchema& type = *LiveWorld::of(plugin.world()).plugins().type_of(plugin).schema->value;
    const AttributeSchema* attribute = claimant(type, make_object({{first, Value::null()}}), first);
    return concat(attribute != nullptr ? std::string_view{attribute->name} : first,
                  path.substr(first.size()));
}

class TweenDecoder {
public:
    explicit TweenDecoder(const Plugin& owner) : owner_(&owner) {}

    TweenStep decode_step(const Value& saved) {
        // The groups of a tween count twice at most.
        require(++count_ <= 2 * Tween::max_steps);
        TweenStep step{.passes = saved["passes"].as_int64().value_or(1),
                       .alternates = saved["alternates"].as_bool() == true};
        const bool is_parallel = bool{saved["parallel"]};
        for (const Value& child : saved[is_parallel ? "parallel" : "sequence"].items()) {
            const double seconds = step.steps.emplace_back(decode_step(child)).total_seconds();
            step.kind = is_parallel ? TweenStep::Kind::parallel : TweenStep::Kind::sequence;
            step.seconds = is_parallel ? std::fmax(step.seconds, seconds) : step.seconds + seconds;
        }
        if (step.steps.empty()) {
            decode_change(saved, step);
        }
        constexpr double shortest_pass = 0.0009;
        require(step.passes >= 1 || step.passes == TweenStep::endless);
        require((step.passes == 1 && !step.alternates) ||
                (step.seconds > shortest_pass && std::isfinite(step.seconds)));
        return step;
    }

    std::vector<TweenRange> ranges;
    bool has_lost_target = false;

private:
    static void require(bool condition) {
        if (!condition) {
            throw std::invalid_argument{"its steps are damaged"};
        }
    }

    void decode_change(const Value& saved, TweenStep& step) {
        step.seconds = saved["seconds"].as_double().value_or(-1);
        require(step.seconds >= 0);
        TweenRange& range = ranges.emplace_back();
        if (!saved["target"]) {
            return;
        }
        step.target = decode_target(saved["target"]);
        step.to = decode_tween_value(saved["to"]);
        step.is_relative = saved["relative"].as_bool() == true;
        load_value(saved["ease"], value_type<Ease>(), &step.easing.ease);
        if (Curve curve; saved["curve"] && load_value(saved["curve"], value_type<Curve>(), &curve)) {
            step.easing = curve;
        }
        const std::optional<TweenValue> current = TweenedValue{step.target, step.to.is_quaternion}.read();
        if (!current) {
            has_lost_target = true;
            return;
        }
        const TweenValue to = converted_like(step.to, *current, step.target.path);
        if (saved["from"]) {
            step.from = decode_tween_value(saved["from"]);
            const TweenValue from = converted_like(*step.from, *current, step.target.path);
            range = saved["has_begun"].as_bool() == true ? TweenRange{{from, to}} : std::nullopt;
        }
    }

    [[nodiscard]] TweenTarget decode_target(const Value& saved) const {
        const Scene home = owner_->entity() ? owner_->entity().scene() : neutral_scene(*owner_);
        const Entity entity = load_entity_ref(saved["entity"], home);
        if (const Value& property = saved["transform"]) {
            return {
                .kind = TweenTarget::Kind::transform, .entity = entity, .path = std::string{property.text()}};
        }
        const World& world = owner_->world();
        const std::string_view type = saved["type"].text();
        Plugin* const holder = saved["entity"]
                                   ? HierarchyNode{entity}.plugin(Reflection::current_name(world, type))
                                   : Reflection::find_system(world, type);
        if (holder == nullptr) {
            return {};
        }
        if (const Value& member = saved["member"]) {
            const ValuePlace place = find_member(*holder, current_path(*holder, member.text()));
            return {.kind = TweenTarget::Kind::variable, .address = place.address, .type = place.type};
        }
        if (const ScriptSaveSupport* script = PluginAccess::type_of(*holder).saves;
            script != nullptr && saved["field"]) {
            return script->field_target(*holder, std::string{saved["field"].text()});
        }
        TweenTarget target{.kind = TweenTarget::Kind::attribute,
                           .path = current_path(*holder, saved["attribute"].text())};
        target.set_owner(*holder);
        return target;
    }

    const Plugin* owner_;
    std::size_t count_ = 0;
};

}  // namespace

Value encode_tween(LiveWorld& world, const RunningTween& tween) {
    const Value steps = encode_step(tween.root(), neutral_scene(tween.owner()));
    if (!steps) {
        return {};
    }
    const detail::TweenClock clock = world.scheduler().tweens().clock_of(tween);
    return make_object({
        {"handle", Value::number(std::to_underlying(tween.id()))},
        {"from_start", flag_if(tween.from_start && !tween.parent)},
        {"clock", Value::string(tween_clock_names.at(std::to_underlying(clock)))},
        {"seconds_run", encode_countdown(tween.seconds_run())},
        {"steps", steps},
    });
}

std::optional<SavedTween> decode_tween(const Plugin& owner, const Value& saved) {
    const auto* const clock = std::ranges::find(tween_clock_names, saved["clock"].text());
    const double seconds =
        encode_countdown(saved["seconds_run"].as_double().value_or(0)).as_double().value_or(0);
    const std::int64_t handle = saved["handle"].as_int64().value_or(-1);
    if (clock == tween_clock_names.end() || handle < 0) {
        throw std::invalid_argument{"its entry is damaged"};
    }
    TweenDecoder decoder{owner};
    TweenStep steps = decoder.decode_step(saved["steps"]);
    if (decoder.has_lost_target) {
        return std::nullopt;
    }
    return SavedTween{.id = static_cast<Subscription>(handle),
                      .from_start = saved["from_start"].as_bool() == true,
                      .clock = static_cast<detail::TweenClock>(clock - tween_clock_names.begin()),
                      .steps = std::move(steps),
                      .progress = {.seconds = seconds, .ranges = std::move(decoder.ranges)}};
}

}  // namespace tenon
