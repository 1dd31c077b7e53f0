// Describes and registers the package's components.
#include <tenon/gameplay/not_saved.hpp>
#include <tenon/gameplay/orbit_camera.hpp>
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

void OrbitCamera::describe(Description<OrbitCamera>& type) {
    type.icon("video");
    type.attribute(&OrbitCamera::target)
        .tooltip("The entity to follow. Without one, it turns around what it looks at.");
    type.attribute(&OrbitCamera::offset)
        .tooltip("From the target to the point that it looks at, in world space.");
    type.attribute(&OrbitCamera::distance).at_least(0).tooltip("Metres from that point. 0 is first person.");
    type.attribute(&OrbitCamera::yaw).tooltip("Degrees about Y. At 0 it looks along -Z.");
    type.attribute(&OrbitCamera::pitch).range(-90, 90).tooltip("Degrees. Below 0 it looks down.");
    type.attribute(&OrbitCamera::smoothing)
        .at_least(0)
        .tooltip("The seconds by which it lags behind the target.");
    type.attribute(&OrbitCamera::mouse_look)
        .heading("Turning")
        .tooltip("Locks the cursor, and turns with the mouse.");
    type.attribute(&OrbitCamera::mouse_sensitivity).at_least(0).tooltip("Degrees for each pixel.");
    type.attribute(&OrbitCamera::yaw_axis)
        .tooltip("An input axis that turns it left and right, such as a stick.");
    type.attribute(&OrbitCamera::pitch_axis).tooltip("An input axis that turns it up and down.");
    type.attribute(&OrbitCamera::turn_speed).tooltip("Degrees per second, for those axes.");
    type.attribute(&OrbitCamera::min_pitch).range(-90, 90).tooltip("How far the player can look down.");
    type.attribute(&OrbitCamera::max_pitch).range(-90, 90).tooltip("How far the player can look up.");
    type.attribute(&OrbitCamera::avoids_walls)
        .heading("Walls")
        .tooltip("Comes closer if a static or kinematic collider is in the way.");
    type.attribute(&OrbitCamera::radius).at_least(0).tooltip("How far it keeps from walls, in metres.");
    type.attribute(&OrbitCamera::min_distance)
        .at_least(0)
        .tooltip("With less room than this, it rises along the wall instead of coming closer.");
    type.attribute(&OrbitCamera::wall_layers)
        .layer_mask()
        .tooltip("The collision layers that count as walls.");
    type.function("ground_direction", &OrbitCamera::ground_direction)
        .parameters({"stick"})
        .tooltip("Turns a stick's position into a level direction, so that up is away from the camera.");
    type.function("snap", &OrbitCamera::snap)
        .tooltip("Jumps to the target without smoothing, as after a teleport.");
}

void NotSaved::describe(Description<NotSaved>& type) {
    type.icon("ban").not_saved();
}

TENON_COMPONENT(NotSaved, "Gameplay/Not Saved");
TENON_COMPONENT(OrbitCamera, "Gameplay/Orbit Camera");
TENON_COMPONENT(TriggerZone, "Gameplay/Trigger Zone");
TENON_COMPONENT(TweenMover, "Gameplay/Tween Mover");

}  // namespace tenon::gameplay
