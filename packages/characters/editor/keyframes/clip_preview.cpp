#include "keyframes/clip_preview.hpp"

#include <tenon/scripting.hpp>

#include <ranges>
#include <set>

namespace tenon::characters {

ClipPreview::Place ClipPreview::place_of(const AttributeAnimator& animator, const AttributeTrack& track) {
    return {Reflection::serial_of(animator.world()), animator.find_target(track.target).id(),
            track.attribute};
}

void ClipPreview::show(const AttributeAnimator& animator, const AttributeClip& clip, float time) {
    const bool has_moved = std::exchange(time_, time) != time;
    World& world = animator.world();
    std::set<Place> shown;
    for (const AttributeTrack& track : std::views::values(clip.tracks)) {
        const Entity target = animator.find_target(track.target);
        const auto now = read_attribute(target, world, track.attribute);
        if (!target || !now) {
            continue;
        }
        const Place& place = *shown.insert(place_of(animator, track)).first;
        const bool was_changed = is_changed(animator, track);
        if (was_changed && !has_moved) {
            continue;
        }
        if (was_changed || !values_.contains(place)) {  // A change that got no key is an edit of the scene.
            values_[place].own = *now;
        }
        std::ignore = apply_track(animator, track, time);
        values_[place].is_entered = false;
        values_[place].shown = read_attribute(target, world, track.attribute).value_or(*now).value;
    }
    std::erase_if(values_, [&](const auto& entry) {
        const bool is_dropped =
            entry.first.world == Reflection::serial_of(world) && !shown.contains(entry.first);
        if (is_dropped) {
            put_back(world, entry.first, entry.second);
        }
        return is_dropped;
    });
}

void ClipPreview::note_entered(Entity entity, std::string_view attribute) {
    for (auto& [place, values] : values_) {
        values.is_entered =
            values.is_entered || (place.entity == entity.id() && (place.attribute.starts_with(attribute) ||
                                                                  attribute.starts_with(place.attribute)));
    }
}

std::vector<Entity> ClipPreview::entities(const World& world) const {
    return {std::from_range, values_ | std::views::keys | std::views::transform([&](const Place& place) {
                                 return world.find(place.entity);
                             })};
}

void ClipPreview::end(World& world) {
    std::erase_if(values_, [&](const auto& entry) {
        const bool is_here = entry.first.world == Reflection::serial_of(world);
        if (is_here) {
            put_back(world, entry.first, entry.second);
        }
        return is_here;
    });
}

void ClipPreview::put_back(World& world, const Place& place, const Values& values) {
    const Entity entity = world.find(place.entity);
    if (const auto now = read_attribute(entity, world, place.attribute);
        entity && now && now->value == values.shown) {
        std::ignore = write_attribute(entity, world, place.attribute, values.own);
    }
}

bool ClipPreview::is_changed(const AttributeAnimator& animator, const AttributeTrack& track) const {
    const auto known = values_.find(place_of(animator, track));
    const auto now = read_attribute(animator.find_target(track.target), animator.world(), track.attribute);
    // After an undo or another edit of the entity, the attribute has the scene's value again.
    return known != values_.end() && now && now->value != known->second.shown &&
           (known->second.is_entered || now->value != known->second.own.value);
}

void ClipPreview::restore(const AttributeAnimator& animator, const AttributeTrack& track) {
    if (const auto known = values_.find(place_of(animator, track)); known != values_.end()) {
        known->second.is_entered = false;
        std::ignore = write_attribute(animator.find_target(track.target), animator.world(), track.attribute,
                                      known->second.own);
    }
}

}  // namespace tenon::characters
