// The built-in components that the renderer reads.
#include <tenon/components/camera.hpp>
#include <tenon/components/environment.hpp>
#include <tenon/components/light.hpp>
#include <tenon/components/mesh_renderer.hpp>
#include <tenon/editor_handles.hpp>
#include <tenon/registration.hpp>

namespace tenon {

void Camera::describe(Description<Camera>& description) {
    description.attribute(&Camera::field_of_view)
        .label("Field of View")
        .range(1, 179)
        .shown_if("projection", {"perspective"})
        .tooltip("The vertical field of view, in degrees.");
    description.attribute(&Camera::near_plane)
        .at_least(0.001)
        .tooltip("Nothing nearer than this many metres is drawn. Raise it if distant surfaces flicker.");
    description.attribute(&Camera::far_plane)
        .at_least(0.01)
        .tooltip("Nothing farther than this many metres is drawn.");
    description.attribute(&Camera::priority)
        .tooltip("A camera with a higher priority is drawn over the others, and hides those that it covers.");
    description.attribute(&Camera::orthographic_height)
        .label("Height")
        .at_least(0.01)
        .shown_if("projection", {"orthographic"})
        .tooltip("How many metres are seen from the top to the bottom.");
    description.attribute(&Camera::output)
        .tooltip(
            "Overlay draws one layer over another camera's picture, as for a weapon. Texture draws into an "
            "image, as for a minimap.");
    description.attribute(&Camera::viewport)
        .shown_if("output", {"screen"})
        .tooltip("The left, top, width and height of the picture, as fractions of the screen.");
    description.attribute(&Camera::overlay_layer)
        .shown_if("output", {"overlay"})
        .tooltip("The only render layer that this camera draws. Other cameras leave it out.");
    description.attribute(&Camera::render_texture)
        .shown_if("output", {"texture"})
        .tooltip("Materials and the HUD that use this image show the camera's picture instead.");
    description.attribute(&Camera::render_texture_size)
        .label("Texture Size")
        .range(1, 8192)
        .shown_if("output", {"texture"})
        .tooltip("The width and height of the picture, in pixels.");
    description.attribute(&Camera::hidden_layers)
        .shown_if("output", {"screen", "texture"})
        .tooltip("The render layers that this camera does not draw.");
    description.attribute(&Camera::post_effects)
        .shown_if("output", {"screen", "texture"})
        .tooltip("Full-screen shaders, applied in order after those of the Environment.");
}

void Light::on_handles(EditorHandles& handles) const {
    constexpr Color tint{.r = 1, .g = 0.8F, .b = 0.35F};
    constexpr Vec3 forward{0, 0, -1};
    if (type == LightType::point) {
        handles.radius(range, {.tint = tint, .ignores_scale = true});
    } else if (type == LightType::spot) {
        handles.length(range, {.tint = tint, .direction = forward, .ignores_scale = true});
        for (const Vec3& axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}}) {
            handles.angle(cone_angle, {.tint = tint,
                                       .axis = axis,
                                       .from = forward,
                                       .radius = range,
                                       .is_centred = true,
                                       .minimum = 1,
                                       .maximum = 179});
        }
    }
}

void Light::describe(Description<Light>& description) {
    description.attribute(&Light::type)
        .tooltip("Directional is like the sun, point like a bulb, and spot like a torch.");
    description.attribute(&Light::intensity)
        .at_least(0)
        .tooltip(
            "1 is daylight. A point or spot light has this brightness at 1 m, and a quarter of it at 2 m.");
    description.attribute(&Light::range)
        .at_least(0)
        .shown_if("type", {"point", "spot"})
        .tooltip("How many metres a point or spot light reaches.");
    description.attribute(&Light::cone_angle)
        .range(1, 179)
        .shown_if("type", {"spot"})
        .tooltip("The full angle of a spot light's cone, in degrees.");
    description.attribute(&Light::cone_softness)
        .range(0, 1)
        .shown_if("type", {"spot"})
        .tooltip("0 gives a spot light a sharp edge; at 1 it fades all the way from its centre.");
    description.attribute(&Light::cast_shadows)
        .shown_if("type", {"directional", "spot"})
        .tooltip("The brightest directional light casts shadows, and so do the nearest spot lights.");
    description.attribute(&Light::point_shadows)
        .label("Cast Shadows")
        .shown_if("type", {"point"})
        .tooltip("Stops the light from shining through walls. It costs little while nothing near the light "
                 "moves.");
}

void describe(EnumDescription<AntiAliasing>& description) {
    description.value<AntiAliasing::fxaa>().label("FXAA (quick)");
    description.value<AntiAliasing::msaa>().label("MSAA (4 samples)");
}

void Environment::describe(Description<Environment>& description) {
    using Self = Environment;
    description.icon("cloud-sun");
    description.attribute(&Self::sky).heading("Sky").tooltip("The background, which also lights everything.");
    for (const auto color : {&Self::zenith_color, &Self::horizon_color, &Self::ground_color}) {
        description.attribute(color).shown_if("sky", {"gradient"});
    }
    description.attribute(&Self::sky_color).shown_if("sky", {"color"});
    description.attribute(&Self::panorama)
        .shown_if("sky", {"panorama"})
        .tooltip(
            "An equirectangular image, twice as wide as it is high. Use .exr or .hdr for the best result.");
    description.attribute(&Self::sky_rotation).range(-180, 180).shown_if("sky", {"panorama"});
    description.attribute(&Self::sky_intensity).at_least(0);
    description.attribute(&Self::ambient_intensity)
        .at_least(0)
        .tooltip("Scales the light from the sky, without changing how the sky looks.");
    description.attribute(&Self::shadow_distance)
        .at_least(0)
        .tooltip("How far the sun's shadows reach, in metres from the nearest visible object. A shorter "
                 "distance gives sharper shadows.");

    description.attribute(&Self::fog_density)
        .heading("Fog")
        .range(0, 0.2)
        .tooltip("At 0.01, an object behind 70 m of fog is half hidden.");
    description.attribute(&Self::fog_start)
        .at_least(0)
        .tooltip("The distance from the camera at which fog begins, in metres.");

    description.attribute(&Self::exposure)
        .heading("Picture")
        .range(-6, 6)
        .tooltip("In stops. Each stop doubles the brightness.");
    description.attribute(&Self::tone_mapping)
        .tooltip("How colours that are brighter than white are mapped to the screen's range.");
    description.attribute(&Self::anti_aliasing).label("Anti-Aliasing");
    description.attribute(&Self::bloom).range(0, 1).tooltip("The strength of the glow around bright areas.");
    description.attribute(&Self::bloom_threshold)
        .at_least(0)
        .tooltip("Only areas brighter than this cause bloom. 1 is white.");
    description.attribute(&Self::ambient_occlusion)
        .range(0, 1)
        .tooltip("How much the ambient light is darkened in corners.");
    description.attribute(&Self::occlusion_radius)
        .range(0.05, 4)
        .tooltip("How far ambient occlusion reaches from a corner, in metres.");
    description.attribute(&Self::vignette).range(0, 1).tooltip("Darkens the corners of the picture.");

    description.attribute(&Self::contrast).heading("Grading").range(0.5, 2);
    description.attribute(&Self::saturation).range(0, 2);
    description.attribute(&Self::temperature)
        .range(-1, 1)
        .tooltip("The white balance, from cool (-1) to warm (1).");
    description.attribute(&Self::post_effects).tooltip("Full-screen shaders, applied in order.");
}

TENON_COMPONENT(MeshRenderer, "Rendering/Mesh Renderer");
TENON_COMPONENT(Camera, "Rendering/Camera");
TENON_COMPONENT(Light, "Rendering/Light");
TENON_COMPONENT(Environment, "Rendering/Environment");

}  // namespace tenon
