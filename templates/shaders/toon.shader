// Cel shading: light falls in flat bands, with a hard highlight and a dark outline at the silhouette.

uniform int bands = 2;               // range(1, 8): How many levels of brightness the lit side has.
uniform float highlight_size = 0.3;  // range(0, 1)
uniform float outline = 0.25;        // range(0, 1): The width of the dark edge of rounded shapes.

void surface(inout Surface s) {
    s.base_color.rgb *= step(outline, dot(s.normal, s.to_eye)) * 0.9 + 0.1;
    s.roughness = 1.0;
    s.metallic = 0.0;
}

// Called for each light. `light` is its colour at this point, after distance and shadows.
vec3 lighting(Surface s, vec3 to_light, vec3 light) {
    float level = ceil(saturate(dot(s.normal, to_light) - 0.02) * float(bands)) / float(bands);
    float shine = step(1.0 - 0.05 * highlight_size * highlight_size, dot(s.normal, normalize(to_light + s.to_eye)));
    return light * level * (s.base_color.rgb + 0.6 * shine);
}
