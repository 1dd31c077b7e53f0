// The built-in components that the renderer reads.
#include <tenon/components/camera.hpp>
#include <tenon/components/light.hpp>
#include <tenon/components/mesh_renderer.hpp>
#include <tenon/registration.hpp>

namespace tenon {

void MeshRenderer::describe(Description<MeshRenderer>& description) {
    description.attribute(&MeshRenderer::mesh).tooltip("A built-in shape, or a model of the project.");
    description.attribute(&MeshRenderer::color).tooltip("Tints the mesh. Lower the alpha to see through it.");
    description.attribute(&MeshRenderer::texture).tooltip("Takes the place of the model's own textures.");
    description.attribute(&MeshRenderer::tiling).tooltip("How often the texture repeats, across and down.");
    description.attribute(&MeshRenderer::cast_shadows).tooltip("Whether the mesh blocks the sun.");
}

void Camera::describe(Description<Camera>& description) {
    description.attribute(&Camera::field_of_view)
        .label("Field of View")
        .range(1, 179)
        .tooltip("Degrees, from the top of the picture to the bottom.");
    description.attribute(&Camera::near_plane)
        .at_least(0.001)
        .tooltip("Nothing nearer than this many metres is drawn. Raise it if distant surfaces flicker.");
    description.attribute(&Camera::far_plane)
        .at_least(0.01)
        .tooltip("Nothing farther than this many metres is drawn.");
    description.attribute(&Camera::priority)
        .tooltip("The game is seen through the active camera with the highest priority.");
}

void Light::describe(Description<Light>& description) {
    description.attribute(&Light::type)
        .tooltip("Directional is like the sun, point like a bulb, and spot like a torch.");
    description.attribute(&Light::intensity)
        .at_least(0)
        .tooltip("1 is daylight. A point or spot light is that bright 1 m away, and a quarter at 2 m.");
    description.attribute(&Light::range)
        .at_least(0)
        .tooltip("How many metres a point or spot light reaches.");
    description.attribute(&Light::cone_angle)
        .range(1, 179)
        .tooltip("Degrees, from one edge of a spot light's cone to the other.");
    description.attribute(&Light::cone_softness)
        .range(0, 1)
        .tooltip("0 gives a spot light a sharp edge; at 1 it fades all the way from its centre.");
    description.attribute(&Light::cast_shadows)
        .tooltip("Only the brightest directional light casts shadows.");
}

TENON_COMPONENT(MeshRenderer, "Rendering/Mesh Renderer");
TENON_COMPONENT(Camera, "Rendering/Camera");
TENON_COMPONENT(Light, "Rendering/Light");

}  // namespace tenon
