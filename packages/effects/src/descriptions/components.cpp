// Describes and registers the package's components, other than ParticleEmitter.
#include "descriptions/look.hpp"

#include <tenon/effects/decal.hpp>
#include <tenon/effects/line.hpp>
#include <tenon/effects/reflection_probe.hpp>
#include <tenon/effects/sprite.hpp>
#include <tenon/effects/trail.hpp>
#include <tenon/effects/world_text.hpp>
#include <tenon/registration.hpp>

namespace tenon::effects {

void Sprite::describe(Description<Sprite>& type) {
    type.icon("image").state_in_timeline().preset("Sprite", "image");
    type.attribute(&Sprite::height).at_least(0).tooltip("Metres. The width follows from the image.");
    type.attribute(&Sprite::pivot)
        .tooltip("The point of the image that is at the entity. (0, 0) is the bottom left corner.");
    type.attribute(&Sprite::facing)
        .tooltip("Camera is a billboard, and Upright one that turns only about Y.");
    type.attribute(&Sprite::cast_shadows).shown_if("blend", {"cutout"});
    type.attribute(&Sprite::sheet)
        .heading("Animation")
        .at_least(1)
        .tooltip("The columns and rows of the frames in the image.");
    type.attribute(&Sprite::first_frame).at_least(0).tooltip("Counted from 0, in reading order.");
    type.attribute(&Sprite::frame_count).at_least(0).tooltip("0 plays the rest of the sheet.");
    type.attribute(&Sprite::frames_per_second)
        .label("Frames per Second")
        .at_least(0)
        .tooltip("0 shows only the first frame.");
    describe_look(type);
    type.function("play", &Sprite::play)
        .parameters({"first", "count"})
        .tooltip("Plays that many frames, starting now.");
    type.function("frame", &Sprite::frame).tooltip("Returns the frame that is shown.");
    type.function("is_finished", &Sprite::is_finished)
        .tooltip("Returns true once an animation that does not loop has ended.");
}

void Decal::describe(Description<Decal>& type) {
    type.icon("stamp").shelf(Shelf::effects).preset("Decal", "stamp");
    type.attribute(&Decal::size).tooltip("The box. The image is projected down its Y axis.");
    type.attribute(&Decal::roughness).range(0, 1);
    type.attribute(&Decal::glow).at_least(0).tooltip("How much of its colour it emits as light.");
    type.attribute(&Decal::max_angle)
        .range(30, 180)
        .tooltip("It fades out on surfaces that are turned away by this many degrees.");
}

void Trail::describe(Description<Trail>& type) {
    type.icon("wind").preset("Trail", "wind").state_in_timeline();
    type.attribute(&Trail::emitting).tooltip("While this is off, the trail fades and does not grow.");
    type.attribute(&Trail::lifetime).at_least(0).tooltip("The seconds for which a point of the trail lasts.");
    type.attribute(&Trail::width).at_least(0).tooltip("Metres.");
    type.attribute(&Trail::min_distance).at_least(0).tooltip("The metres between the trail's points.");
    type.attribute(&Trail::width_over_life)
        .label("Width over Life")
        .tooltip("Multiplies the width, from the entity at 0 to the end at 1.");
    type.attribute(&Trail::color_over_life)
        .label("Color over Life")
        .tooltip("Multiplies the colour, from the entity to the end.");
    describe_look(type);
    type.function("clear", &Trail::clear).tooltip("Removes the trail. Call it after teleporting the entity.");
}

void Line::describe(Description<Line>& type) {
    type.icon("slash").preset("Line", "slash");
    type.attribute(&Line::world_space).tooltip("Whether the points ignore the entity's transform.");
    type.attribute(&Line::closed).tooltip("Joins the last point to the first.");
    type.attribute(&Line::width).at_least(0).tooltip("Metres.");
    type.attribute(&Line::width_along)
        .tooltip("Multiplies the width, from the first point at 0 to the last at 1.");
    type.attribute(&Line::color_along).tooltip("Multiplies the colour, from the first point to the last.");
    describe_look(type);
}

void WorldText::describe(Description<WorldText>& type) {
    type.icon("font").shelf(Shelf::effects).preset("World Text", "font");
    type.attribute(&WorldText::text).multiline();
    type.attribute(&WorldText::font_size).at_least(0).tooltip("Metres.");
    type.attribute(&WorldText::wrap_width)
        .at_least(0)
        .tooltip("Metres. At 0, lines break only where the text says.");
    type.attribute(&WorldText::alignment)
        .range(0, 1)
        .tooltip("The point of the text that is at the entity. (0, 0) is the top left corner.");
    type.attribute(&WorldText::facing)
        .tooltip("Camera is a billboard, and Upright one that turns only about Y.");
    type.attribute(&WorldText::lit)
        .shown_if("on_top", {"false"})
        .tooltip("Whether lights and shadows affect it.");
    type.attribute(&WorldText::on_top).tooltip("Whether it is seen through everything else.");
}

void ReflectionProbe::describe(Description<ReflectionProbe>& type) {
    type.icon("globe").shelf(Shelf::lights).state_in_timeline().preset("Reflection Probe", "globe");
    type.attribute(&ReflectionProbe::size)
        .tooltip("The box in which it replaces the sky. Make it end inside the room's walls.");
    type.attribute(&ReflectionProbe::capture_offset)
        .tooltip("Where its picture is taken from. Keep that out of objects.");
    type.attribute(&ReflectionProbe::blend_distance)
        .at_least(0.01)
        .tooltip("The metres outside the box over which it fades out.");
    type.attribute(&ReflectionProbe::intensity).at_least(0);
    type.attribute(&ReflectionProbe::box_projection)
        .tooltip("Makes reflections line up with the walls of the box.");
    type.attribute(&ReflectionProbe::update)
        .tooltip("When its picture is taken again during play. Each picture draws the scene six times.");
    type.function("refresh", &ReflectionProbe::refresh).tooltip("Takes its picture again.");
}

TENON_COMPONENT(Decal, "Effects/Decal");
TENON_COMPONENT(Line, "Effects/Line");
TENON_COMPONENT(ReflectionProbe, "Rendering/Reflection Probe");
TENON_COMPONENT(Sprite, "Effects/Sprite");
TENON_COMPONENT(Trail, "Effects/Trail");
TENON_COMPONENT(WorldText, "Effects/World Text");

}  // namespace tenon::effects
