// Implements the public Tween class, which builds and checks the description of a tween.
#include "world/scheduling/tweened_value.hpp"

#include <tenon/plugin_access.hpp>
#include <tenon/system.hpp>
#include <tenon/text.hpp>

#include <cmath>
#include <stdexcept>

namespace tenon {
namespace {

using detail::TweenStep;
using detail::TweenTarget;

/// Throws unless the value suits the target. A target that no longer exists accepts anything.
void check_tween_value(const TweenStep& step, const TweenValue& value) {
    const TweenTarget& target = step.target;
    if (const std::optional<TweenValue> current = TweenedValue{target, step.to.is_quaternion}.read()) {
        static_cast<void>(
            converted_like(value, *current, target.path.empty() ? "the value" : quote(target.path)));
    }
}

TweenStep& single_change(TweenStep& step, std::string_view function) {
    if (step.kind != TweenStep::Kind::change) {
        throw std::invalid_argument{concat("call ", function, " before you combine the tween with others")};
    }
    return step;
}

void refuse_endless(const TweenStep& step, std::string_view what) {
    if (std::isinf(step.total_seconds())) {
        throw std::invalid_argument{concat("the tween never ends, so ", what)};
    }
}

TweenStep group_of(TweenStep::Kind kind, TweenStep step) {
    TweenStep group{.kind = kind, .seconds = step.total_seconds()};
    group.steps.push_back(std::move(step));
    return group;
}

}  // namespace

double TweenStep::total_seconds() const {
    return passes == endless ? std::numeric_limits<double>::infinity()
                             : seconds * static_cast<double>(passes);
}

void TweenTarget::set_owner(const Plugin& plugin) {
    entity = plugin.entity();
    owner_type = PluginAccess::type_of(plugin).key;
    world_of_system = dynamic_cast<const SystemPlugin*>(&plugin) != nullptr ? &plugin.world() : nullptr;
}

Tween::Tween(TweenTarget target, const TweenValue& to, float seconds, Easing easing)
    : root_{.target = std::move(target),
            .to = to,
            .easing = std::move(easing),
            .seconds = std::fmax(seconds, 0)} {
    if (!std::isfinite(seconds)) {
        throw std::invalid_argument{"the length of a tween must be a finite number of seconds"};
    }
    check_tween_value(root_, to);
}

Tween Tween::from(this Tween self, const TweenValue& value) {
    check_tween_value(single_change(self.root_, "from()"), value);
    self.root_.from = value;
    return self;
}

Tween Tween::relative(this Tween self) {
    single_change(self.root_, "relative()").is_relative = true;
    return self;
}

Tween Tween::then(this Tween self, Tween next) {
    refuse_endless(self.root_, "nothing can follow it");
    return std::move(self).combined(TweenStep::Kind::sequence, std::move(next));
}

Tween Tween::with(this Tween self, Tween other) {
    return std::move(self).combined(TweenStep::Kind::parallel, std::move(other));
}

Tween Tween::delay(this Tween self, float seconds) {
    return Tween{{}, {}, seconds, {}}.then(std::move(self));
}

Tween Tween::then_wait(this Tween self, float seconds) {
    return std::move(self).then(Tween{{}, {}, seconds, {}});
}

Tween Tween::loop(this Tween self, std::optional<int> count) {
    return std::move(self).repeated(count, false);
}

Tween Tween::ping_pong(this Tween self, std::optional<int> count) {
    return std::move(self).repeated(count, true);
}

Tween Tween::real_time(this Tween self) {
    self.use_clock(detail::TweenClock::real);
    return self;
}

Tween Tween::in_fixed_steps(this Tween self) {
    self.use_clock(detail::TweenClock::fixed_steps);
    return self;
}

Tween Tween::combined(this Tween self, TweenStep::Kind kind, Tween other) {
    self.count_steps(other.step_count_);
    self.use_clock(other.clock_);
    TweenStep& root = self.root_;
    if (root.kind != kind || root.passes != 1) {
        root = group_of(kind, std::move(root));
    }
    const double seconds = other.root_.total_seconds();
    root.seconds =
        kind == TweenStep::Kind::sequence ? root.seconds + seconds : std::fmax(root.seconds, seconds);
    root.steps.push_back(std::move(other.root_));
    return self;
}

Tween Tween::repeated(this Tween self, std::optional<int> count, bool alternates) {
    refuse_endless(self.root_, "it cannot be repeated");
    if (count && *count < 1) {
        throw std::invalid_argument{concat("a tween runs at least once, so its count cannot be ", *count)};
    }
    // A pass that took no time would never let a frame end.
    if (constexpr float shortest = 0.001F; self.root_.total_seconds() < shortest) {
        self = std::move(self).then_wait(shortest);
    }
    if (self.root_.passes != 1) {
        self.count_steps(1);
        self.root_ = group_of(TweenStep::Kind::sequence, std::move(self.root_));
    }
    self.root_.alternates = alternates;
    self.root_.passes = count ? std::int64_t{*count} * (alternates ? 2 : 1) : TweenStep::endless;
    return self;
}

void Tween::count_steps(std::size_t added) {
    step_count_ += added;
    if (step_count_ > max_steps) {
        throw std::invalid_argument{
            concat("a tween can have at most ", max_steps, " steps; use a task instead")};
    }
}

void Tween::use_clock(detail::TweenClock clock) {
    if (clock == detail::TweenClock::game) {
        return;
    }
    if (clock_ != detail::TweenClock::game && clock_ != clock) {
        throw std::invalid_argument{"a tween cannot run both in real time and in fixed steps"};
    }
    clock_ = clock;
}

Tween tween(const Plugin& plugin, std::string_view attribute, const TweenValue& to, float seconds,
            Easing easing) {
    TweenTarget target{.kind = TweenTarget::Kind::attribute, .path = std::string{attribute}};
    target.set_owner(plugin);
    return {std::move(target), to, seconds, std::move(easing)};
}

Tween tween(Entity entity, std::string_view property, const TweenValue& to, float seconds, Easing easing) {
    return {{.kind = TweenTarget::Kind::transform, .entity = entity, .path = std::string{property}},
            to,
            seconds,
            std::move(easing)};
}

}  // namespace tenon
