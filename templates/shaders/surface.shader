// A shader for meshes. Each uniform is a parameter of the materials that use it. See "Shaders" in the manual.

uniform vec4 glow = vec4(0.2, 0.6, 1.0, 1.0);  // color
uniform float sharpness = 3.0;                 // range(0.5, 8): Higher values make the rim thinner.

// `s` arrives filled in from the material's own colours and maps. Change whatever you like.
void surface(inout Surface s) {
    float rim = pow(1.0 - saturate(dot(s.normal, s.to_eye)), sharpness);
    s.emissive += glow.rgb * rim;
}
