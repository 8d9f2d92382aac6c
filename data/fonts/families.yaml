# Each family's files in this folder: regular, then bold, italic and bold italic where it has them.
alegreya: [Alegreya_400Regular, Alegreya_700Bold, Alegreya_400Regular_Italic, Alegreya_700Bold_Italic]
besley: [Besley_400Regular, Besley_700Bold, Besley_400Regular_Italic, Besley_700Bold_Italic]
caveat: [Caveat_700Bold]
cinzel: [Cinzel_700Bold]
courier-prime: [CourierPrime_400Regular, CourierPrime_700Bold, CourierPrime_400Regular_Italic, CourierPrime_700Bold_Italic]
jost: [Jost_400Regular, Jost_600SemiBold, Jost_400Regular_Italic, Jost_600SemiBold_Italic]
kaushan-script: [KaushanScript_400Regular]
rye: [Rye_400Regular]
