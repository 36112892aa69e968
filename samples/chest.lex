pneumothorax : n uw1 m ow0 th ao1 r ae1 k s
pleural : p l uh1 r ax0 l
effusion : ih0 f y uw1 zh ax0 n
nodule : n aa1 jh uw1 l
