// Burns a mesh away, with a glowing edge. Its shadow dissolves with it.
// To dissolve one entity, call set_parameter("amount", 0.5) on its Mesh Renderer.

uniform float amount = 0.0;                       // range(0, 1): 0 is whole, and 1 is gone.
uniform float patch_size = 0.25;                  // range(0.01, 2): The size of the holes, in metres.
uniform float edge_width = 0.06;                  // range(0, 0.3)
uniform vec3 edge_color = vec3(1.0, 0.45, 0.1);   // color
uniform float edge_brightness = 6.0;              // range(0, 20)

float random(vec3 cell) {
    cell = fract(cell * vec3(0.1031, 0.1137, 0.0973));
    cell += dot(cell, cell.yzx + 19.19);
    return fract((cell.x + cell.y) * cell.z);
}

// Returns a number from 0 to 1 that changes smoothly with the point.
float noise(vec3 point) {
    vec3 cell = floor(point);
    vec3 share = smoothstep(0.0, 1.0, point - cell);
    float sum = 0.0;
    for (int index = 0; index < 8; ++index) {
        vec3 corner = vec3(index & 1, (index >> 1) & 1, index >> 2);
        vec3 weight = mix(1.0 - share, share, corner);
        sum += weight.x * weight.y * weight.z * random(cell + corner);
    }
    return sum;
}

// The pattern is fixed to the model, so that it moves with the entity.
void vertex(inout Vertex v) {
    v.custom.xyz = v.local_position * length(object_matrix()[0].xyz);
}

#pragma margin 0

void surface(inout Surface s) {
    vec3 point = s.custom.xyz / patch_size;
    float pattern = smoothstep(0.1, 0.9, 0.7 * noise(point) + 0.3 * noise(point * 2.7));
    float left = pattern - mix(-edge_width, 1.001, amount);
    s.emissive += edge_color * edge_brightness * (1.0 - smoothstep(0.0, max(edge_width, 1e-4), left));
    if (left < 0.0) {
        discard;
    }
}
