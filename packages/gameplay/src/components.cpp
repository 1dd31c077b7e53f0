// Describes and registers the package's components.
#include <tenon/gameplay/not_saved.hpp>
#include <tenon/gameplay/trigger_zone.hpp>
#include <tenon/gameplay/tween_mover.hpp>
#include <tenon/registration.hpp>

namespace tenon::gameplay {

void TriggerZone::describe(Description<TriggerZone>& type) {
    type.icon("person-walking-arrow-right");
    type.attribute(&TriggerZone::filter).tooltip("Which bodies count.");
    type.attribute(&TriggerZone::required_entity)
        .label("Entity")
        .tooltip("Only this entity and its descendants count.");
    type.attribute(&TriggerZone::required_component)
        .label("Component")
        .tooltip("Only a body that has this component or kind counts.");
    type.attribute(&TriggerZone::required_prefab)
        .label("Prefab")
        .tooltip("Only a body that came from this prefab counts.");
    type.attribute(&TriggerZone::once).tooltip("Each of the two lists runs only once.");
    type.attribute(&TriggerZone::first_and_last)
        .label("First and Last")
        .tooltip("The lists run only for the first body to enter and the last one to leave.");
    type.attribute(&TriggerZone::delay).at_least(0).tooltip("Seconds between the event and the calls.");
    type.attribute(&TriggerZone::on_enter).tooltip("The calls to make when a body enters.");
    type.attribute(&TriggerZone::on_exit).tooltip("The calls to make when a body leaves.");
    type.function("invoke", &TriggerZone::invoke)
        .parameters({"entering", "instigator"})
        .tooltip("Runs On Enter or On Exit now, whatever the filter and Once say.");
    type.function("rearm", &TriggerZone::rearm)
        .tooltip("Lets the lists run again, after Once has used them up.");
}

void TweenMover::describe(Description<TweenMover>& type) {
    type.icon("door-open");
    type.attribute(&TweenMover::offset).tooltip("How far it slides to open, in metres along its own axes.");
    type.attribute(&TweenMover::rotation).tooltip("How far it turns to open, in degrees about its own axes.");
    type.attribute(&TweenMover::seconds).at_least(0).tooltip("The time that it takes to open or close.");
    type.attribute(&TweenMover::starts_open).tooltip("Jumps to the open pose when the game starts.");
    type.attribute(&TweenMover::close_after)
        .at_least(0)
        .tooltip("Closes by itself, this many seconds after it has opened.");
    type.attribute(&TweenMover::on_opened).tooltip("The calls to make when it has finished opening.");
    type.attribute(&TweenMover::on_closed).tooltip("The calls to make when it has finished closing.");
    type.action("Open", &TweenMover::open, "Moves to the open pose, during play.");
    type.action("Close", &TweenMover::close, "Moves to the closed pose, during play.");
    type.action("Toggle", &TweenMover::toggle, "Opens it if it is closed, and closes it if it is open.");
    type.function("is_open", &TweenMover::is_open).tooltip("Returns true if it is open or opening.");
    type.function("is_moving", &TweenMover::is_moving).tooltip("Returns true while it opens or closes.");
}

void NotSaved::describe(Description<NotSaved>& type) {
    type.icon("ban").not_saved();
}

TENON_COMPONENT(NotSaved, "Gameplay/Not Saved");
TENON_COMPONENT(TriggerZone, "Gameplay/Trigger Zone");
TENON_COMPONENT(TweenMover, "Gameplay/Tween Mover");

}  // namespace tenon::gameplay
